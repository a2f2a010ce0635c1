package highground.ui.tablet.tv;

import highground.forms.Field;
import highground.forms.Option;
import highground.session.TvSettings;
import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Panels;
import highground.view.tv.TvSetup;
import highground.view.tv.TvStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The TV's settings. */
final class TvPanel extends FxmlPanel<Record> {
    @FXML
    VBox root;

    @FXML
    Label state;

    @FXML
    Node footer;

    private final Panels panels;
    private final TvControls controls;
    private final FormPane form;
    private boolean open;

    TvPanel(Panels panels, TvControls controls) {
        super("TV");
        this.panels = panels;
        this.controls = controls;
        form = new FormPane(
                (key, values) -> controls.set(
                        key, Objects.requireNonNull(values.entries().get(key))),
                panels::say);
        load();
        root.getChildren().add(form);
    }

    @FXML
    void turnOff() {
        panels.closePanel(this);
        controls.turnOff();
    }

    @Override
    public void closed() {
        open = false;
        controls.hideRuler();
    }

    void refreshIfOpen() {
        if (open) {
            refresh();
        }
    }

    @Override
    public void refresh() {
        open = true;
        TvStatus status = controls.status();
        TvSetup setup = controls.setup();
        boolean locked = controls.isLocked(setup);
        state.setText(
                switch (status.state()) {
                    case OFF -> "The TV is off.";
                    case WAITING -> "The TV is not plugged in. Its picture returns when it is.";
                    case FAILED ->
                        "The TV is black, because its picture could not be drawn. It tries again at the next step.";
                    case SHOWING ->
                        locked
                                ? "Cells are life-size, so the camera stays put. Drag the TV’s frame on the map to pan by whole cells."
                                : "The TV shows only what the players know.";
                });
        List<Field> fields = new ArrayList<>(List.of(screens(status, setup.screen())));
        if (!locked) {
            fields.add(TvSettings.AIM);
        }
        fields.add(TvSettings.MOTION);
        fields.add(TvSettings.PARTY);
        fields.add(new Field.Section(
                "Miniatures",
                locked
                        ? List.of(
                                TvSettings.TRUE_SCALE,
                                TvSettings.CELL,
                                TvSettings.DIAGONAL,
                                TvSettings.TRIM,
                                TvSettings.RINGS)
                        : List.of(TvSettings.TRUE_SCALE),
                true));
        fields.add(Field.Section.folded("Picture", TvSettings.MARGIN, TvSettings.TURN, TvSettings.CONTRAST));
        fields.add(new Field.Section("A screen that lies flat", seats(), true));
        form.show(fields, controls.settings().forForm(status.display(), fields));
    }

    private static Field screens(TvStatus status, String chosen) {
        List<Option> options = new ArrayList<>(List.of(new Option(TvSetup.ANY_SCREEN, "Automatic")));
        status.screens().forEach(screen -> options.add(new Option(screen.id(), screen.label())));
        options.add(new Option(TvSetup.WINDOW, "A window"));
        if (options.stream().noneMatch(option -> option.id().equals(chosen))) {
            options.add(1, new Option(chosen, chosen.replace("x", " × "), "unplugged", ""));
        }
        return new Field.Choice(TvSettings.SCREEN.key(), TvSettings.SCREEN.label(), options, TvSetup.ANY_SCREEN);
    }

    private List<Field> seats() {
        Stream<Field> seats = controls.party().stream()
                .filter(_ -> controls.settings().is(TvSettings.FLAT))
                .distinct()
                .map(TvSettings::seat);
        return Stream.concat(Stream.of(TvSettings.FLAT), seats).toList();
    }
}

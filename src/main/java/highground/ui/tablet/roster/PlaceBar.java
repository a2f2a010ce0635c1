package highground.ui.tablet.roster;

import highground.combat.commands.AddFigures;
import highground.combat.figure.Profile;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.seats.EncounterEditor;
import highground.ui.map.input.StrokeTool;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.function.Predicate;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Asks how many, and takes a tap on the map for where. */
final class PlaceBar extends FxmlPanel<Record> implements StrokeTool {
    private static final List<Integer> USUAL_COPIES = List.of(1, 2, 4, 8);

    private final Panels panels;
    private final MapTools mapTools;

    private final Placing placing;
    private final IntegerProperty copies = new SimpleIntegerProperty(1);

    @FXML
    private Label name;

    @FXML
    private HBox counts;

    @FXML
    private ToggleButton hidden;

    /** Answers whether they were placed. */
    @FunctionalInterface
    interface Placing {
        boolean place(Cell at, int copies, boolean hidden);
    }

    private PlaceBar(Panels panels, MapTools mapTools, String who, Placing placing) {
        super("Place figures");
        this.panels = panels;
        this.mapTools = mapTools;

        this.placing = placing;
        load();
        Stepper stepper = new Stepper("copies", copies, 1, 99, 1, String::valueOf);
        Layouts.fill(counts, USUAL_COPIES, usual -> Parts.button("× " + usual, "", () -> copies.set(usual), "square"));
        counts.getChildren().add(stepper);
        copies.subscribe(count -> {
            name.setText(who + (count.intValue() > 1 ? " × " + count : ""));
            stepper.refresh();
        });
    }

    static void show(EncounterEditor editor, Panels panels, MapTools mapTools, List<Profile> profiles) {
        PlaceBar bar = new PlaceBar(
                panels,
                mapTools,
                profiles.size() > 1 ? "The party" : profiles.getFirst().name(),
                (at, copies, hidden) -> editor.send(AddFigures.all(profiles, copies, at, hidden)));
        Layouts.show(bar.counts, profiles.size() == 1);
        bar.open();
    }

    static void show(Panels panels, MapTools mapTools, String who, Placing placing) {
        new PlaceBar(panels, mapTools, who, placing).open();
    }

    /** For heroes, of whom there are no copies. */
    static void show(Panels panels, MapTools mapTools, String who, Predicate<Cell> place) {
        PlaceBar bar = new PlaceBar(panels, mapTools, who, (at, _, _) -> place.test(at));
        Layouts.show(bar.counts, false);
        Layouts.show(bar.hidden, false);
        bar.open();
    }

    private void open() {
        panels.openBar(this);
        mapTools.useTool(this);
    }

    @Override
    public void began(Point at) {
        moved(at);
    }

    @Override
    public void moved(Point at) {
        mapTools.map().sketch(CellSet.of(List.of(at.cell())), List.of());
    }

    @Override
    public void ended(Point at) {
        cancelled();
        Cell cell = mapTools.map().view().map(view -> view.surface(at.cell())).orElse(at.cell());
        if (placing.place(cell, copies.get(), hidden.isSelected())) {
            panels.closeBar();
        }
    }

    @Override
    public void cancelled() {
        mapTools.map().sketch(CellSet.NONE, List.of());
    }

    @FXML
    void giveUp() {
        panels.closeBar();
    }
}

package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.Side;
import highground.ui.map.HintMark;
import highground.ui.tablet.figure.HandBar;
import highground.ui.tablet.fog.FogPanel;
import highground.ui.tablet.log.LogPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.roster.RosterPanel;
import highground.ui.tablet.tools.ToolsBar;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The buttons and remarks that float over the map. */
final class MapFrame {
    private static final double ZOOM = 1.35;

    private final Tablet tablet;
    private final BooleanProperty barOpen = new SimpleBooleanProperty();
    private final BooleanProperty dragging = new SimpleBooleanProperty();

    @FXML
    private StackPane root;

    @FXML
    private VBox gmOnly;

    @FXML
    private ToggleButton hand;

    @FXML
    private ToggleButton hints;

    @FXML
    private VBox remarks;

    @FXML
    private Label result;

    @FXML
    private Label reminder;

    @FXML
    private HBox hintKey;

    MapFrame(Tablet tablet, Node coach, Node drawer) {
        this.tablet = tablet;
        Layouts.load(this);
        root.getChildren().addFirst(tablet.map());
        remarks.getChildren().addFirst(coach);
        remarks.visibleProperty()
                .bind(drawer.visibleProperty().or(barOpen).or(dragging).not());
        for (HintMark mark : HintMark.values()) {
            hintKey.getChildren().add(new Label(mark.meaning(), mark.sample()));
        }
        root.getChildren().add(drawer);
    }

    Node node() {
        return root;
    }

    void show(Optional<LogLine> last) {
        Encounter seen = tablet.encounter();
        boolean gm = tablet.viewer() == Viewer.GM;

        Layouts.show(gmOnly, gm);
        hand.setSelected(tablet.bar().filter(HandBar.class::isInstance).isPresent());
        hints.setSelected(Settings.hints(tablet));
        barOpen.set(tablet.bar().isPresent());
        result.setText(last.map(line -> line.text() + (line.flash().startsWith("−") ? "  (" + line.flash() + ")" : ""))
                .orElse(""));
        last.map(line -> LogPanel.icon(line.tone()))
                .filter(icon -> !icon.equals(result.getUserData()))
                .ifPresent(icon -> {
                    result.setUserData(icon);
                    result.setGraphic(Parts.icon(icon));
                });
        Layouts.show(result, last.isPresent());
        reminder.setText(seen.rules()
                .order(seen)
                .turn()
                .flatMap(seen::find)
                .filter(figure -> gm || figure.side().equals(Side.PARTY))
                .map(figure -> seen.rules().status(seen, figure).reminder())
                .orElse(""));
        Layouts.show(reminder, !reminder.getText().isEmpty());
    }

    /** They would only be in the way of a route. */
    void hideRemarks(boolean hidden) {
        dragging.set(hidden);
    }

    /** Says what the marks mean while any are on the map. */
    void explain(LiveView live) {
        hintKey.setVisible(dragging.get()
                && live.reach()
                        .filter(reach -> Stream.of(HintMark.values())
                                .anyMatch(mark -> !mark.in(reach.hints()).isEmpty()))
                        .isPresent());
    }

    @FXML
    void addFigures() {
        tablet.openPanel(new RosterPanel(tablet, tablet, tablet, tablet.pictures(), tablet.roster()));
    }

    @FXML
    void toggleHand() {
        if (hand.isSelected()) {
            tablet.lift(List.of());
        } else {
            tablet.closeBar();
        }
    }

    @FXML
    void openFog() {
        if (tablet.viewer() == Viewer.GM) {
            tablet.openPanel(
                    new FogPanel(tablet, tablet, tablet, () -> tablet.table().log(Viewer.PLAYERS)));
        }
    }

    @FXML
    void measure() {
        ToolsBar.show(tablet);
    }

    @FXML
    void toggleHints() {
        Settings.set(tablet, Settings.HINTS.key(), hints.isSelected());
        tablet.say(
                hints.isSelected()
                        ? "Hints on: while a token is held, cells that win or give away high ground or a back are marked."
                        : "Hints off.");
    }

    @FXML
    void openLog() {
        if (tablet.panel().filter(LogPanel.class::isInstance).isPresent()) {
            tablet.closePanel();
        } else {
            tablet.openPanel(new LogPanel(tablet));
        }
    }

    @FXML
    void zoomIn() {
        tablet.map().camera().zoomBy(ZOOM);
    }

    @FXML
    void zoomOut() {
        tablet.map().camera().zoomBy(1 / ZOOM);
    }

    @FXML
    void fit() {
        tablet.map().camera().fit();
    }
}

package highground.ui.tablet.screen;

import highground.dice.Modifier;
import highground.seats.Intent;
import highground.ui.map.MapPane;
import highground.ui.map.nodes.HintMark;
import highground.ui.tablet.log.LogPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.view.ControlsView;
import highground.view.LiveView;
import highground.view.LogLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The buttons and remarks that float over the map. */
final class MapFrame {
    private static final double ZOOM = 1.35;

    private final MapPane map;
    private final Consumer<Intent> intents;
    private final Overlays overlays;
    private final PanelFactory panelFactory;
    private final Settings settings;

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

    @FXML
    private HBox request;

    @FXML
    private Label requestWords;

    MapFrame(
            MapPane map,
            Consumer<Intent> intents,
            Overlays overlays,
            PanelFactory panelFactory,
            Settings settings,
            Node coach,
            Node floors) {
        this.map = map;
        this.intents = intents;
        this.overlays = overlays;
        this.panelFactory = panelFactory;
        this.settings = settings;
        Node drawer = overlays.drawer();
        BooleanExpression barOpen =
                BooleanExpression.booleanExpression(overlays.bar().map(Optional::isPresent));
        Layouts.load(this);
        root.getChildren().addFirst(map);
        remarks.getChildren().addFirst(coach);
        remarks.visibleProperty()
                .bind(drawer.visibleProperty().or(barOpen).or(dragging).not());
        for (HintMark mark : HintMark.values()) {
            hintKey.getChildren().add(new Label(mark.meaning(), mark.sample()));
        }
        StackPane.setAlignment(floors, Pos.TOP_RIGHT);
        StackPane.setMargin(floors, new Insets(14, 14, 0, 0));
        floors.translateXProperty().bind(overlays.shift());
        root.getChildren().addAll(floors, drawer);
    }

    Node node() {
        return root;
    }

    void add(Node bubble) {
        root.getChildren().add(bubble);
    }

    void showResult(Optional<LogLine> last) {
        result.setText(last.map(
                        line -> line.text() + (line.harm() > 0 ? "  (" + Modifier.signed(-line.harm()) + ")" : ""))
                .orElse(""));
        last.map(line -> LogPanel.icon(line.tone()))
                .filter(icon -> !icon.equals(result.getUserData()))
                .ifPresent(icon -> {
                    result.setUserData(icon);
                    result.setGraphic(Parts.icon(icon));
                });
        Layouts.show(result, last.isPresent());
    }

    void show(ControlsView controls) {
        Layouts.show(gmOnly, controls.prepares());
        requestWords.setText(controls.request().orElse(""));
        request.setVisible(controls.request().isPresent());
        hand.setSelected(controls.hand().isPresent());
        hints.setSelected(settings.isOn(Settings.HINTS));
        reminder.setText(controls.dock().reminder());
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
        Layouts.show(
                hintKey.getChildren().get(HintMark.UNSEEN.ordinal()),
                live.reach().filter(reach -> !reach.hints().unseen().isEmpty()).isPresent());
    }

    @FXML
    void hearRequest() {
        intents.accept(new Intent.HearRequest());
    }

    @FXML
    void declineRequest() {
        intents.accept(new Intent.DeclineRequest());
    }

    @FXML
    void addFigures() {
        panelFactory.roster();
    }

    @FXML
    void toggleHand() {
        intents.accept(hand.isSelected() ? new Intent.Lift(List.of()) : new Intent.PutHandAway());
    }

    @FXML
    void openFog() {
        panelFactory.fog();
    }

    @FXML
    void openHandouts() {
        panelFactory.handouts();
    }

    @FXML
    void measure() {
        panelFactory.ruler();
    }

    @FXML
    void toggleHints() {
        settings.set(Settings.HINTS.key(), hints.isSelected());
        overlays.say(
                hints.isSelected()
                        ? "Hints on: while a token is held, cells that win or give away high ground or a back are marked."
                        : "Hints off.");
    }

    @FXML
    void openLog() {
        panelFactory.toggleLog();
    }

    @FXML
    void zoomIn() {
        map.camera().zoomBy(ZOOM);
    }

    @FXML
    void zoomOut() {
        map.camera().zoomBy(1 / ZOOM);
    }

    @FXML
    void fit() {
        map.camera().fit();
    }
}

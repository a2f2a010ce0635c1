package highground.ui.tablet.screen;

import highground.dice.Modifier;
import highground.seats.Intent;
import highground.ui.map.MapPane;
import highground.ui.map.nodes.HintMark;
import highground.ui.tablet.parts.Layouts;
import highground.ui.touch.Bound;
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
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The buttons and remarks that float over the map. */
public final class MapFrame extends Bound<MapFrame.State> {
    private static final double ZOOM = 1.35;

    record State(boolean prepares, String request, String reminder) {}

    private final MapPane map;
    private final Consumer<Intent> intents;
    private final Overlays overlays;
    private final PanelFactory panelFactory;
    private final Node tips;
    private final Node floors;
    private final BooleanProperty dragging = new SimpleBooleanProperty();

    @FXML
    private StackPane root;

    @FXML
    private VBox rail;

    @FXML
    private Button fit;

    @FXML
    private VBox remarks;

    @FXML
    private HBox hintKey;

    @FXML
    private VBox banners;

    MapFrame(
            MapPane map,
            Consumer<Intent> intents,
            Overlays overlays,
            PanelFactory panelFactory,
            Node tips,
            Node floors) {
        this.map = map;
        this.intents = intents;
        this.overlays = overlays;
        this.panelFactory = panelFactory;
        this.tips = tips;
        this.floors = floors;
    }

    /** Adds what is built in code to the loaded layout. */
    void fill() {
        Node drawer = overlays.drawer();
        BooleanExpression barOpen =
                BooleanExpression.booleanExpression(overlays.bar().map(Optional::isPresent));
        root.getChildren().addFirst(map);
        remarks.getChildren().addFirst(tips);
        remarks.visibleProperty()
                .bind(drawer.visibleProperty().or(barOpen).or(dragging).not());
        rail.visibleProperty().bind(barOpen.not());
        fit.visibleProperty()
                .bind(map.camera().viewportProperty().map(_ -> !map.camera().isFitting()));
        for (HintMark mark : HintMark.values()) {
            hintKey.getChildren().add(new Label(mark.meaning(), mark.sample()));
        }
        StackPane.setAlignment(floors, Pos.TOP_RIGHT);
        StackPane.setMargin(floors, new Insets(14, 14, 0, 0));
        floors.translateXProperty().bind(overlays.shift());
        root.getChildren().addAll(floors, drawer);
    }

    void addBanner(Node banner) {
        banners.getChildren().add(banner);
    }

    void showResult(Optional<LogLine> last) {
        bind(
                "result",
                last.map(line -> line.text() + (line.harm() > 0 ? "  (" + Modifier.signed(-line.harm()) + ")" : ""))
                        .orElse(""));
    }

    void show(ControlsView controls) {
        bind(new State(
                controls.prepares(),
                controls.request().orElse(""),
                controls.dock().reminder()));
    }

    /** While a token is dragged, the remarks give way to a key for the hints that are on the map. */
    void showDrag(boolean on, LiveView live) {
        dragging.set(on);
        List<HintMark> marks = Stream.of(HintMark.values())
                .filter(mark -> on
                        && live.reach()
                                .filter(reach -> !mark.in(reach.hints()).isEmpty())
                                .isPresent())
                .toList();
        hintKey.setVisible(!marks.isEmpty());
        Stream.of(HintMark.values())
                .forEach(mark -> Layouts.show(hintKey.getChildren().get(mark.ordinal()), marks.contains(mark)));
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
    void openFog() {
        panelFactory.fog();
    }

    @FXML
    void openTools() {
        overlays.openPanel(new ToolsPanel(panelFactory, intents, view().prepares()));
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

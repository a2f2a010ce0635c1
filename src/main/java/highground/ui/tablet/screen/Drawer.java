package highground.ui.tablet.screen;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.ui.map.Camera;
import highground.ui.map.MapPane;
import highground.ui.tablet.parts.DragToScroll;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Settings;
import highground.ui.touch.FxmlController;
import highground.ui.touch.Touches;
import highground.view.map.Token;
import java.util.List;
import java.util.Optional;
import javafx.animation.FadeTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The one side panel. It keeps to the side of the map that its subject is not on. */
final class Drawer extends FxmlController {
    private static final double WIDTH = 400;
    private static final double TALL = 640;
    private static final double WIDEST_PAGE = 1400;

    /** With its margins, and a little air. */
    private static final double COVERED = WIDTH + 40;

    private final MapPane map;
    private final Settings settings;
    private final Runnable closeTapped;
    private final StackPane beside = new StackPane();
    private final StackPane over = new StackPane();
    private final BooleanProperty takesTheCorner = new SimpleBooleanProperty();
    private Optional<Panel> panel = Optional.empty();

    @FXML
    private VBox root;

    @FXML
    private Label title;

    @FXML
    private Button close;

    @FXML
    private ScrollPane scroll;

    @FXML
    private StackPane body;

    @FXML
    private StackPane foot;

    Drawer(MapPane map, Settings settings, Runnable closeTapped) {
        this.map = map;
        this.settings = settings;
        this.closeTapped = closeTapped;
        load();
        root.setPrefWidth(WIDTH);
        root.setVisible(false);
        for (StackPane place : List.of(beside, over)) {
            place.setPickOnBounds(false);
            place.setMinSize(0, 0);
            place.visibleProperty()
                    .bind(root.visibleProperty().and(root.parentProperty().isEqualTo(place)));
        }
        beside.getChildren().add(root);
        over.getStyleClass().add("page");
        scroll.setContent(new StackPane(body) {
            /** A scroll pane asks without a width, at which no text would wrap. */
            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(width < 0 ? WIDTH : width);
            }
        });
        DragToScroll.enable(scroll);
    }

    /** Lies over the map. */
    Node beside() {
        return beside;
    }

    /** How far to the left something in the map's top right corner must step, to stay in view. */
    ObservableValue<Number> shift() {
        return Bindings.when(beside.visibleProperty().and(takesTheCorner))
                .then(-WIDTH - 8)
                .otherwise(0.0);
    }

    /** Lies over the whole screen of play, for a panel that is a page. */
    Node page() {
        return over;
    }

    Optional<Panel> panel() {
        return panel;
    }

    void open(Panel next) {
        boolean wasOpen = panel.isPresent();
        close();
        panel = Optional.of(next);
        boolean page = next.place() == Panel.Place.PAGE;
        StackPane place = page ? over : beside;
        if (place.getChildren().isEmpty()) {
            place.getChildren().add(root);
        }
        root.setPrefHeight(next.place() == Panel.Place.TALL ? TALL : Region.USE_COMPUTED_SIZE);
        root.setMaxSize(page ? WIDEST_PAGE : Region.USE_PREF_SIZE, page ? Double.MAX_VALUE : Region.USE_PREF_SIZE);
        body.getChildren().setAll(next.node());
        foot.getChildren().setAll(next.footer().stream().toList());
        Layouts.show(foot, !foot.getChildren().isEmpty());
        Layouts.show(close, !next.isQuestion());
        scroll.setVvalue(0);
        root.setVisible(true);
        Touches.renewed(root);
        refresh();
        boolean left = makeRoom(next.about());
        boolean low = next.place() != Panel.Place.TOP;
        // Beside a card, it would lie on those who fight.
        takesTheCorner.set(!left && !low);
        Pos corner = low ? (left ? Pos.BOTTOM_LEFT : Pos.BOTTOM_RIGHT) : (left ? Pos.TOP_LEFT : Pos.TOP_RIGHT);
        StackPane.setAlignment(root, page ? Pos.CENTER : corner);
        if (!wasOpen && settings.isOn(Settings.MOTION)) {
            // It fades in and does not slide, since a button must be where a slow machine last showed it.
            FadeTransition fade = new FadeTransition(Duration.millis(110), root);
            fade.setFromValue(0.4);
            fade.setToValue(1);
            fade.play();
        }
    }

    /** Answers whether the left is the better side. Where both would cover someone, the map steps aside. */
    private boolean makeRoom(List<String> about) {
        Camera camera = map.camera();
        List<Block> places = about.stream()
                .flatMap(id -> map.view().stream()
                        .flatMap(view -> view.tokens().stream())
                        .filter(token -> token.id().equals(id)))
                .map(Token::cells)
                .toList();
        if (places.isEmpty()) {
            return false;
        }
        double free = map.getWidth() - COVERED;
        Block all = places.stream().reduce(Block::union).orElseThrow();
        Block subject = all.columns() * camera.cellPixels() < free ? all : places.getFirst();
        double from = camera.viewport().toPane(new Point(subject.x(), 0)).getX();
        double to = from + subject.columns() * camera.cellPixels();
        double underRight = Math.max(0, to - free);
        double underLeft = Math.max(0, COVERED - from);
        boolean left = underLeft < underRight;
        double step = left ? underLeft : -underRight;
        camera.stepAside(step);
        if (step != 0) {
            Touches.renewed(map);
        }
        return left;
    }

    void refresh() {
        panel.ifPresent(Panel::refresh);
        panel.ifPresent(open -> title.setText(open.title()));
    }

    void close() {
        Optional<Panel> closing = panel;
        panel = Optional.empty();
        root.setVisible(false);
        body.getChildren().clear();
        foot.getChildren().clear();
        map.camera().stepBack();
        closing.ifPresent(Panel::closed);
    }

    @FXML
    void putAway() {
        closeTapped.run();
    }
}

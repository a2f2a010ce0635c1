package highground.ui.tablet.tv;

import highground.geometry.Point;
import highground.ui.map.MapPane;
import highground.ui.map.Palette;
import highground.ui.map.Viewport;
import highground.ui.tablet.parts.Parts;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.shape.Line;

/** What the TV shows, outlined on the tablet's map. One handle moves the frame and another sizes it. */
final class TvFrame {
    private static final double HANDLE = 48;
    private static final double FEWEST_ROWS = 4;

    private final MapPane map;
    private final Consumer<TvSetup.Frame> moved;

    private final Group node = new Group();
    private final Group handles = new Group();

    /** Lines rather than a rectangle, which every drag inside it would redraw: four dark ones under four bright. */
    private final List<Line> sides = Stream.generate(Line::new).limit(8).toList();

    private final Button mover = Parts.iconButton("Move the TV’s frame", "mdi2t-television", () -> {});
    private final Button sizer = Parts.iconButton("Size the TV’s frame", "mdi2a-arrow-top-left-bottom-right", () -> {});
    private Optional<TvSetup.Frame> frame = Optional.empty();
    private Optional<TvSetup.Frame> grabbed = Optional.empty();
    private Point grabbedAt = new Point(0, 0);

    @FunctionalInterface
    private interface Pull {
        TvSetup.Frame pulled(TvSetup.Frame from, double dx, double dy);
    }

    TvFrame(MapPane map, Consumer<TvSetup.Frame> moved) {
        this.map = map;
        this.moved = moved;

        for (int i = 0; i < sides.size(); i++) {
            Line side = sides.get(i);
            side.setStroke(i < 4 ? Palette.VOID : Palette.ACCENT);
            side.setStrokeWidth(i < 4 ? 6 : 3);
            side.setMouseTransparent(true);
        }
        node.getChildren().addAll(sides);
        node.getChildren().add(handles);
        handle(
                mover,
                "tv-frame-move",
                (from, dx, dy) -> new TvSetup.Frame(from.center().plus(dx, dy), from.columns(), from.rows()));
        handle(sizer, "tv-frame-size", TvFrame::sized);
        node.setVisible(false);
        map.addControl(node);
        // The handles would lie over the label of a token's move.
        map.addEventFilter(MouseEvent.MOUSE_DRAGGED, _ -> handles.setVisible(grabbed.isPresent()));
        map.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> handles.setVisible(true));
        map.camera().viewportProperty().addListener((_, _, _) -> place());
    }

    /** The top left corner stays, and so does the shape. */
    static TvSetup.Frame sized(TvSetup.Frame from, double dx, double dy) {
        double factor = 1
                + (dx * from.columns() + dy * from.rows())
                        / (from.columns() * from.columns() + from.rows() * from.rows());
        double kept = Math.max(factor, FEWEST_ROWS / Math.min(from.columns(), from.rows()));
        return new TvSetup.Frame(
                from.center().plus(from.columns() * (kept - 1) / 2, from.rows() * (kept - 1) / 2),
                from.columns() * kept,
                from.rows() * kept);
    }

    private void handle(Button handle, String id, Pull pull) {
        handle.setId(id);
        handle.getStyleClass().add("primary");
        handle.setFocusTraversable(false);
        // A finger also arrives as a mouse, and must not reach the map beneath as a touch.
        handle.addEventHandler(TouchEvent.ANY, TouchEvent::consume);
        handle.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        handle.setOnMousePressed(event -> {
            grabbed = frame;
            grabbedAt = onMap(event);
        });
        handle.setOnMouseDragged(event -> grabbed.ifPresent(from -> moved.accept(
                pull.pulled(from, onMap(event).x() - grabbedAt.x(), onMap(event).y() - grabbedAt.y()))));
        handle.setOnMouseReleased(_ -> grabbed = Optional.empty());
        handles.getChildren().add(handle);
    }

    private Point onMap(MouseEvent event) {
        return map.camera().toMap(new Point2D(event.getSceneX(), event.getSceneY()));
    }

    void show(Optional<TvSetup.Frame> next, boolean sizable) {
        frame = next;
        sizer.setVisible(sizable);
        place();
    }

    private void place() {
        node.setVisible(frame.isPresent());
        frame.ifPresent(shown -> {
            Viewport viewport = map.camera().viewport();
            Point2D from = viewport.toPane(shown.center().plus(-shown.columns() / 2, -shown.rows() / 2));
            Point2D to = viewport.toPane(shown.center().plus(shown.columns() / 2, shown.rows() / 2));
            List<Point2D> corners =
                    List.of(from, new Point2D(to.getX(), from.getY()), to, new Point2D(from.getX(), to.getY()));
            for (int i = 0; i < sides.size(); i++) {
                sides.get(i).setStartX(corners.get(i % 4).getX());
                sides.get(i).setStartY(corners.get(i % 4).getY());
                sides.get(i).setEndX(corners.get((i + 1) % 4).getX());
                sides.get(i).setEndY(corners.get((i + 1) % 4).getY());
            }
            put(mover, new Point2D((from.getX() + to.getX()) / 2, from.getY()), viewport);
            put(sizer, to, viewport);
        });
    }

    /** Always in reach, and clear of the buttons along the map's sides. */
    private static void put(Button handle, Point2D at, Viewport viewport) {
        handle.setTranslateX(
                Math.rint(Math.max(1.5 * HANDLE, Math.min(at.getX() - HANDLE / 2, viewport.width() - 2.5 * HANDLE))));
        handle.setTranslateY(Math.rint(Math.max(4, Math.min(at.getY() - HANDLE / 2, viewport.height() - HANDLE - 4))));
    }
}

package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.Point;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Which part of the map a pane shows. It keeps the whole map in view until it is told to look elsewhere. */
public final class Camera {
    private static final double LARGEST_CELL = 220;
    private static final double LARGEST_FITTED_CELL = 160;

    private final ReadOnlyObjectWrapper<Viewport> viewport =
            new ReadOnlyObjectWrapper<>(new Viewport(48, 0, 0, 0, 0, 1));
    private Block map = new Block(0, 0, 1, 1);
    private Point center = map.center();
    private double cellPixels = 48;
    private double width;
    private double height;
    private double outputScale = 1;
    private double aside;
    private boolean fitting = true;
    private boolean bringing;
    private @Nullable Node pane;

    Camera() {}

    void mountOn(Node node) {
        pane = node;
    }

    public ReadOnlyObjectProperty<Viewport> viewportProperty() {
        return viewport.getReadOnlyProperty();
    }

    public Viewport viewport() {
        return viewport.get();
    }

    public Point center() {
        return center;
    }

    public double cellPixels() {
        return cellPixels;
    }

    /** Whether it still keeps the whole map in view. */
    public boolean isFitting() {
        return fitting;
    }

    public void fit() {
        fitting = true;
        aside = 0;
        publish();
    }

    public void zoomBy(double factor) {
        zoomAbout(factor, width / 2, height / 2);
    }

    /** Looks exactly there, however near or far that is. */
    public void lookAt(Point middle, double pixels) {
        fitting = false;
        aside = 0;
        center = middle;
        cellPixels = pixels;
        publish();
    }

    /** Pans as little as will show the cells with some room round them; not at all if they show already. */
    public void bringIntoView(Block cells) {
        Viewport now = viewport();
        if (fitting || now.isEmpty()) {
            return;
        }
        Point2D from = now.toPane(new Point(cells.x(), cells.y()));
        Point2D to = now.toPane(new Point(cells.right(), cells.bottom()));
        if (from.getX() < 0 || from.getY() < 0 || to.getX() > width || to.getY() > height) {
            byItself(() -> panBy(shift(from.getX(), to.getX(), width), shift(from.getY(), to.getY(), height)));
        }
    }

    /** Slides the map sideways from under a panel, until {@link #stepBack} or until a hand moves it. */
    public void stepAside(double pixels) {
        if (pixels != aside) {
            aside = pixels;
            byItself(this::publish);
        }
    }

    public void stepBack() {
        stepAside(0);
    }

    /** Keeps the map where it has stepped to, since a finger is on it. */
    public void stay() {
        if (aside != 0) {
            byItself(() -> panBy(0, 0));
        }
    }

    private void byItself(Runnable move) {
        bringing = true;
        try {
            move.run();
        } finally {
            bringing = false;
        }
    }

    /** Whether the change that a listener is hearing of was the camera's own, and not a hand's. */
    public boolean isMovingByItself() {
        return bringing;
    }

    private double shift(double from, double to, double room) {
        double margin = Math.min(3 * cellPixels, (room - (to - from)) / 2);
        return from < margin ? margin - from : Math.min(0, room - margin - to);
    }

    public Point2D toScene(Point point) {
        Point2D inPane = viewport().toPane(point);
        return pane == null ? inPane : pane.localToScene(inPane);
    }

    public Point toMap(Point2D inScene) {
        Point2D inPane = pane == null ? inScene : pane.sceneToLocal(inScene);
        return viewport().toMap(inPane.getX(), inPane.getY());
    }

    public void panBy(double dx, double dy) {
        lookAt(onMap(center.plus(-(dx + aside) / cellPixels, -dy / cellPixels)), cellPixels);
    }

    /** Keeps what lies under the point where it is. */
    public void zoomAbout(double factor, double x, double y) {
        double next = Math.clamp(cellPixels * factor, Math.min(12, fittedPixels() * 0.7), LARGEST_CELL);
        double drift = 1 / cellPixels - 1 / next;
        lookAt(onMap(center.plus((x - width / 2) * drift - aside / cellPixels, (y - height / 2) * drift)), next);
    }

    private Point onMap(Point point) {
        return new Point(Math.clamp(point.x(), 0, map.columns()), Math.clamp(point.y(), 0, map.rows()));
    }

    void frame(Block nextMap) {
        if (!nextMap.equals(map)) {
            map = nextMap;
            fit();
        }
    }

    void resize(double nextWidth, double nextHeight, double nextOutputScale) {
        width = nextWidth;
        height = nextHeight;
        outputScale = nextOutputScale;
        publish();
    }

    private double fittedPixels() {
        double margin = Math.min(width, height) * 0.02;
        double pixels = Math.min((width - margin) / map.columns(), (height - margin) / map.rows());
        // Cells of whole pixels give an even grid, where that wastes little room.
        return Math.clamp(pixels >= 20 ? Math.floor(pixels) : pixels, 0.05, LARGEST_FITTED_CELL);
    }

    private void publish() {
        if (fitting) {
            center = map.center();
            cellPixels = fittedPixels();
        }
        Viewport next = new Viewport(
                cellPixels,
                snapped(width / 2 + aside - center.x() * cellPixels),
                snapped(height / 2 - center.y() * cellPixels),
                width,
                height,
                outputScale);
        if (!next.equals(viewport())) {
            viewport.set(next);
        }
    }

    private double snapped(double pixels) {
        return Math.round(pixels * outputScale) / outputScale;
    }
}

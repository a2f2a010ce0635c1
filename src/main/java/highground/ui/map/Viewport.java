package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.view.tv.TvSetup;
import javafx.geometry.Point2D;

/**
 * What the camera shows. Pixels are the pane's own, before any scaling by the display.
 *
 * @param left where the map's top left corner lies in the pane, always on a whole pixel of the display
 * @param outputScale display pixels to one of the pane's
 */
public record Viewport(double cellPixels, double left, double top, double width, double height, double outputScale) {
    public Point2D toPane(Point point) {
        return new Point2D(left + point.x() * cellPixels, top + point.y() * cellPixels);
    }

    public Point toMap(double x, double y) {
        return new Point((x - left) / cellPixels, (y - top) / cellPixels);
    }

    public Point center() {
        return toMap(width / 2, height / 2);
    }

    public TvSetup.Frame frame() {
        return new TvSetup.Frame(center(), width / cellPixels, height / cellPixels);
    }

    /** Every cell of which some part shows, whether or not the map has it. */
    public Block cells() {
        return Block.spanning(toMap(0, 0).cell(), toMap(width, height).cell());
    }

    public boolean isEmpty() {
        return width < 1 || height < 1;
    }
}

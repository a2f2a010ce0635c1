package highground.ui.map.layers;

import highground.geometry.Point;
import highground.ui.map.MapStyle;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.Outlines;
import highground.view.LiveView;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;

/** A layer of small nodes. They are placed in pixels from the map's corner, so a pan moves the sheet and rebuilds nothing. */
public abstract class Overlay implements MapLayer {
    final Group sheet = Outlines.sheet();
    Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    MapStyle style = MapStyle.TABLET;

    @Override
    public final Node node() {
        return sheet;
    }

    @Override
    public final void look(Viewport next) {
        boolean zoomed = next.cellPixels() != viewport.cellPixels();
        viewport = next;
        sheet.setTranslateX(next.left());
        sheet.setTranslateY(next.top());
        if (zoomed) {
            redraw();
        } else {
            panned();
        }
    }

    public final void setLook(MapStyle next) {
        style = next;
        redraw();
    }

    /** Called with every change under the finger. */
    public void showLive(LiveView live) {}

    /** The size of a cell, or the look, has changed. */
    abstract void redraw();

    /** Other cells are on the screen. */
    void panned() {}

    final void add(Node... nodes) {
        sheet.getChildren().addAll(nodes);
    }

    /** A bright line on a dark one, through points of the map. */
    final Group line(List<Point> points, Color color, double width, Double... dashes) {
        return Outlines.outlined(Outlines.through(points, pixels(1)), color, width, dashes);
    }

    final double pixels(double cells) {
        return cells * viewport.cellPixels();
    }

    final <N extends Node> N placed(N node, Point at) {
        node.setTranslateX(Math.rint(pixels(at.x())));
        node.setTranslateY(Math.rint(pixels(at.y())));
        return node;
    }
}

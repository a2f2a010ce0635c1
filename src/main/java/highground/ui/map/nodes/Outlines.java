package highground.ui.map.nodes;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.lists.Lists;
import highground.ui.map.Palette;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** Shapes made from cells and points. */
public final class Outlines {
    static final List<Facing> SIDES = List.of(Facing.N, Facing.E, Facing.S, Facing.W);

    /** A question about one side of a cell. */
    @FunctionalInterface
    public interface SideTest {
        boolean holds(int x, int y, Facing side);
    }

    private Outlines() {}

    /**
     * The sides at which a set of cells ends.
     *
     * @param dashes how many to a side: 0 for a solid line, and below 0 for that many dots
     */
    public static List<PathElement> rim(Block cells, CellSet.Test inside, SideTest wanted, double pixels, int dashes) {
        List<PathElement> path = new ArrayList<>();
        int count = Math.max(1, Math.abs(dashes));
        double half = (dashes == 0 ? 0.5 : dashes > 0 ? 0.26 : 0.01) / count;
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (!inside.holds(x, y)) {
                    continue;
                }
                for (Facing side : SIDES) {
                    if (!inside.holds(x + side.dx(), y + side.dy()) && wanted.holds(x, y, side)) {
                        double middleX = x + 0.5 + side.dx() / 2.0;
                        double middleY = y + 0.5 + side.dy() / 2.0;
                        for (int i = 0; i < count; i++) {
                            double along = (i + 0.5) / count - 0.5;
                            path.add(new MoveTo(
                                    (middleX + side.dy() * (along - half)) * pixels,
                                    (middleY + side.dx() * (along - half)) * pixels));
                            path.add(new LineTo(
                                    (middleX + side.dy() * (along + half)) * pixels,
                                    (middleY + side.dx() * (along + half)) * pixels));
                        }
                    }
                }
            }
        }
        return path;
    }

    /** A rectangle for each run of cells in a row. */
    public static List<PathElement> runs(Block cells, CellSet.Test inside, double pixels) {
        List<PathElement> path = new ArrayList<>();
        for (int y = cells.y(); y < cells.bottom(); y++) {
            int x = cells.x();
            while (x < cells.right()) {
                int from = x;
                while (x < cells.right() && inside.holds(x, y)) {
                    x++;
                }
                if (x > from) {
                    path.add(new MoveTo(edge(from, pixels), edge(y, pixels)));
                    path.add(new LineTo(edge(x, pixels), edge(y, pixels)));
                    path.add(new LineTo(edge(x, pixels), edge(y + 1, pixels)));
                    path.add(new LineTo(edge(from, pixels), edge(y + 1, pixels)));
                    path.add(new ClosePath());
                }
                x++;
            }
        }
        return path;
    }

    /** On a whole pixel, so that neighboring fills leave no seam. */
    static double edge(int cell, double pixels) {
        return Math.rint(cell * pixels);
    }

    public static Path filled(List<PathElement> elements, Color color) {
        Path path = new Path(elements);
        path.setStroke(null);
        path.setFill(color);
        return path;
    }

    public static List<PathElement> through(List<Point> points, double pixels) {
        List<PathElement> path = new ArrayList<>();
        for (Point point : points) {
            path.add(
                    path.isEmpty()
                            ? new MoveTo(point.x() * pixels, point.y() * pixels)
                            : new LineTo(point.x() * pixels, point.y() * pixels));
        }
        return path;
    }

    public static List<PathElement> around(List<Point> corners, double pixels) {
        return Lists.plus(through(corners, pixels), new ClosePath());
    }

    /** A bright line on a dark one. */
    public static Group outlined(List<PathElement> elements, Color color, double width, Double... dashes) {
        return new Group(
                stroked(new Path(elements), Palette.CASING, width + 2.5, dashes),
                stroked(new Path(elements), color, width, dashes));
    }

    public static <S extends Shape> S stroked(S shape, Color color, double width, Double... dashes) {
        shape.setFill(null);
        shape.setStroke(color);
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.ROUND);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        shape.getStrokeDashArray().setAll(dashes);
        return shape;
    }

    /**
     * A sheet that is drawn from a copy of its pixels. Keep it and change what it holds: JavaFX is slow to let go of the
     * copy of one that is thrown away.
     */
    public static Group cached(Node... children) {
        Group group = sheet(children);
        group.setCache(true);
        return group;
    }

    /** A group that takes no part in layout, so that moving its children costs no layout pass. */
    public static Group sheet(Node... children) {
        Group group = new Group(children);
        group.setManaged(false);
        group.setAutoSizeChildren(false);
        return group;
    }
}

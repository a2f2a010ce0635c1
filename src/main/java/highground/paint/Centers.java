package highground.paint;

import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.List;

/**
 * The four cell centers round a corner of the grid, numbered in reading order, and which of them a point between them
 * can see. Fog and light take after those alone, so both end sharply at a wall, wherever that runs.
 */
final class Centers {
    static final int ALL = 15;

    private final Layout layout;
    private final int x;
    private final int y;
    private final List<Segment> screens = new ArrayList<>();
    private final List<List<Wedge>> shadows =
            List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    /** Takes how far beyond the square a wall still counts, in cells. */
    Centers(Layout layout, int x, int y, double margin) {
        this.layout = layout;
        this.x = x;
        this.y = y;
        Point middle = new Point(x, y);
        for (Wall wall : layout.board().wallsNear(new Block(x - 1, y - 1, 2, 2))) {
            if (wall.line().distanceTo(middle) < 0.75 + margin && layout.stopsSight(wall)) {
                screens.add(wall.line());
                for (int center = 0; center < 4; center++) {
                    Wedge.behind(wall.line(), middle(center)).ifPresent(shadows.get(center)::add);
                }
            }
        }
    }

    /** One bit for each of the four round that corner that passes the test. */
    static int among(int x, int y, CellSet.Test cells) {
        return (cells.holds(x - 1, y - 1) ? 1 : 0)
                | (cells.holds(x, y - 1) ? 2 : 0)
                | (cells.holds(x - 1, y) ? 4 : 0)
                | (cells.holds(x, y) ? 8 : 0);
    }

    Point middle(int center) {
        return layout.board().middle(new Cell(x - 1 + (center & 1), y - 1 + (center >> 1)));
    }

    int seenFrom(double pointX, double pointY) {
        int seen = ALL;
        for (int center = 0; center < 4 && !screens.isEmpty(); center++) {
            List<Wedge> own = shadows.get(center);
            for (int i = 0; i < own.size(); i++) {
                if (own.get(i).covers(pointX, pointY)) {
                    seen &= ~(1 << center);
                }
            }
        }
        return seen;
    }

    boolean isOnAWall(double pointX, double pointY, double margin) {
        for (int i = 0; i < screens.size(); i++) {
            if (screens.get(i).passesWithin(new Point(pointX, pointY), margin)) {
                return true;
            }
        }
        return false;
    }

    /** How much a point takes after a center. Never quite nothing, so that a sum can be divided by. */
    double weight(int center, double pointX, double pointY) {
        double east = pointX - x + 0.5;
        double south = pointY - y + 0.5;
        return Math.abs(((center & 1) == 0 ? 1 - east : east) * (center < 2 ? 1 - south : south)) + 1e-6;
    }
}

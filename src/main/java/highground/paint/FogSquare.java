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
 * The fog in the square between four cell centers. A point takes after those of the four that it can see, so the fog
 * ends sharply at a wall, wherever that runs, and softly elsewhere. The four are numbered in reading order.
 */
final class FogSquare {
    /** Over how many cells the explored ground fades out before an unexplored square begins. */
    private static final double FADE = 0.45;

    private final Layout layout;
    private final int x;
    private final int y;
    private final int onMap;
    private final int explored;
    private final int inSight;
    private final List<Segment> screens = new ArrayList<>();
    private final List<Shadow> shadows = new ArrayList<>();
    private double margin;
    private double clearness;
    private double light;

    /** What lies behind a wall as one center sees it. Its three edges have it on their positive sides. */
    private record Shadow(int center, Segment wall, Segment oneEdge, Segment otherEdge) {
        boolean covers(Point point) {
            return wall.offset(point) >= 0 && oneEdge.offset(point) >= 0 && otherEdge.offset(point) >= 0;
        }
    }

    /** The square round this corner of the grid. */
    FogSquare(FogPainter fog, int x, int y) {
        this.x = x;
        this.y = y;
        layout = fog.layout();
        onMap = among(layout.board().block()::contains);
        explored = among(fog.explored()::contains);
        inSight = among(fog.inSight()::contains);
    }

    private int among(CellSet.Test cells) {
        return (cells.holds(x - 1, y - 1) ? 1 : 0)
                | (cells.holds(x, y - 1) ? 2 : 0)
                | (cells.holds(x - 1, y) ? 4 : 0)
                | (cells.holds(x, y) ? 8 : 0);
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    boolean isUnexplored() {
        return explored == 0;
    }

    boolean isInSight() {
        return inSight == onMap;
    }

    /** Whether all of it is explored and equally lit. */
    boolean isEven() {
        return explored == onMap && (inSight == 0 || isInSight());
    }

    /** Gets ready for points that stand for all within so many cells of them. */
    void prepare(double pointSize) {
        margin = pointSize;
        Point middle = new Point(x, y);
        for (Wall wall : layout.board().wallsNear(new Block(x - 1, y - 1, 2, 2))) {
            if (wall.line().distanceTo(middle) < 0.75 + margin && layout.stopsSight(wall)) {
                screens.add(wall.line());
                for (int center = 0; center < 4; center++) {
                    addShadow(center, wall.line());
                }
            }
        }
    }

    private void addShadow(int center, Segment wall) {
        Point eye = layout.board().middle(new Cell(x - 1 + (center & 1), y - 1 + (center >> 1)));
        if (wall.offset(eye) != 0) {
            Segment turned = wall.offset(eye) < 0 ? wall : new Segment(wall.to(), wall.from());
            shadows.add(new Shadow(center, turned, new Segment(turned.from(), eye), new Segment(eye, turned.to())));
        }
    }

    void moveTo(double pointX, double pointY) {
        int seen = centersSeenFrom(new Point(pointX, pointY));
        double east = pointX - x + 0.5;
        double south = pointY - y + 0.5;
        double all = 1e-12;
        double known = 0;
        double lit = 0;
        double nearestUnknown = 1;
        for (int center = 0; center < 4; center++) {
            if ((seen >> center & 1) != 0) {
                double across = (center & 1) == 0 ? east : 1 - east;
                double down = center < 2 ? south : 1 - south;
                double weight = (1 - across) * (1 - down) + 1e-6;
                all += weight;
                lit += weight * (inSight >> center & 1);
                if ((explored >> center & 1) != 0) {
                    known += weight;
                } else {
                    double dx = Math.max(0, across - 0.5);
                    double dy = Math.max(0, down - 0.5);
                    nearestUnknown = Math.min(nearestUnknown, Math.sqrt(dx * dx + dy * dy));
                }
            }
        }
        clearness = ramp(known / all, 0.5, 1) * ramp(nearestUnknown, Math.min(margin, FADE / 2), FADE);
        light = known == 0 ? 0 : ramp(lit / known, 0, 1);
    }

    private int centersSeenFrom(Point point) {
        int seen = onMap;
        for (int i = 0; i < shadows.size(); i++) {
            Shadow shadow = shadows.get(i);
            if (shadow.covers(point)) {
                seen &= ~(1 << shadow.center);
            }
        }
        if ((seen & explored) == 0 || explored == onMap) {
            return seen == 0 && explored == onMap ? onMap : seen;
        }
        for (int i = 0; i < screens.size(); i++) {
            // A pixel on a wall would show a little of the other side.
            if (screens.get(i).distanceTo(point) < margin) {
                return 0;
            }
        }
        return seen;
    }

    /** From 0 where the point is unexplored to 1. */
    double clearness() {
        return clearness;
    }

    /** From 0 where the point is only remembered to 1. */
    double light() {
        return light;
    }

    private static double ramp(double value, double from, double to) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from - 1e-3)));
        return share * share * (3 - 2 * share);
    }
}

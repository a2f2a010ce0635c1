package highground.sight;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import java.util.List;

/**
 * Finds the cells whose standing head an eye sees. Each eighth of the circle is swept outward a column at a time, and
 * only where it is still open, so the work follows what is seen. The answers are those of {@link LineOfSight}, which is
 * asked itself in the few cases that turn on barriers meeting exactly.
 *
 * <p>Within an eighth, {@code ahead} and {@code aside} count cells from the eye, and {@code aside <= ahead}.
 * Directions and depths are measured from the middle of the eye's cell, which a wall may have moved off its center (B3).
 */
final class Sweep {
    private static final double LOW_BARRIER = 1;
    private static final double LEVEL = 1e-9;
    private static final double NEAR = 1e-9;

    /** More than a middle can seem to be off its center, in cells. */
    private static final double SHIFT = 0.1;

    private final Layout layout;
    private final Board board;
    private final WallSquares walls;
    private final Meters head;
    private final int radius;
    private final Eye eye;
    private final double eyeHeight;
    private final SeenCells seen;
    private final Horizon horizon = new Horizon();
    /** Ground no higher than this is left out of the horizon: it can only hide the few heads that are lower still. */
    private final double floor;

    /** No line of this sweep passes over a wall that is higher than this. */
    private final double tallest;

    private final Point origin;
    private final boolean shifted;

    private Facing forward = Facing.E;
    private Facing sideways = Facing.S;
    private double originAhead;
    private double originAside;
    private List<OpenAngle> angles = List.of();

    Sweep(Layout layout, WallSquares walls, Meters head, int radius, Eye eye, SeenCells seen) {
        this.layout = layout;
        this.walls = walls;
        this.head = head;
        this.radius = radius;
        this.eye = eye;
        this.seen = seen;
        board = layout.board();
        origin = board.middle(eye.at());
        shifted = !origin.equals(eye.at().center());
        eyeHeight = eye.height().value();
        floor = Math.min(eyeHeight, usualLowestGround() + head.value());
        tallest = walls.anyTops()
                ? Math.max(eyeHeight, board.summary().highest().plus(head).value())
                        - Math.min(0, board.summary().lowest().value())
                        + LEVEL
                : 0;
    }

    void run() {
        seen.add(eye.at().x(), eye.at().y());
        if (standsInAWall()) {
            askFor(window());
            return;
        }
        for (int way = 0; way < 8; way += 2) {
            sweep(Facing.of(way), Facing.of(way + 2));
            sweep(Facing.of(way), Facing.of(way - 2));
        }
        if (walls.anyOffGrid()) {
            // A neighbor may be seen round the jamb of a doorway.
            askFor(Block.square(eye.at(), 1).grown(1).within(board.block()));
        }
    }

    private Block window() {
        return Block.square(eye.at(), 1).grown(radius).within(board.block());
    }

    private double usualLowestGround() {
        Block window = window();
        int lowest = Integer.MAX_VALUE;
        for (int y = window.y(); y < window.bottom(); y += 12) {
            for (int x = window.x(); x < window.right(); x += 12) {
                lowest = Math.min(lowest, board.tile(x, y).level());
            }
        }
        return lowest / 2.0;
    }

    private boolean standsInAWall() {
        for (Wall wall : shifted ? board.wallsNear(Block.square(eye.at(), 1)) : List.<Wall>of()) {
            if (wall.line().distanceTo(origin) < WallSquares.OVERLAP
                    && (wall.kind() == Wall.Kind.LOW || layout.stopsSight(wall))) {
                return true;
            }
        }
        return false;
    }

    private void askFor(Block cells) {
        for (Cell cell : cells.cells()) {
            if (cell.center().distanceTo(eye.at().center()) <= radius && seen.wants(cell.x(), cell.y()) && ask(cell)) {
                seen.add(cell.x(), cell.y());
            }
        }
    }

    private boolean ask(Cell cell) {
        return new LineOfSight(layout, eye.at(), cell)
                .cut(eye.height(), board.tile(cell).height().plus(head))
                .isEmpty();
    }

    private void sweep(Facing nextForward, Facing nextSideways) {
        forward = nextForward;
        sideways = nextSideways;
        originAhead = -offset(eye.at().center(), forward);
        originAside = -offset(eye.at().center(), sideways);
        angles = List.of(shifted ? OpenAngle.WIDE_EIGHTH : OpenAngle.EIGHTH);
        horizon.clear();
        int room = cellsToEdge(sideways);
        if (room > 0) {
            passGroundBeside();
        }
        if (originAhead < 0) {
            passWalls(0, 0);
        }
        int last = Math.min(radius, cellsToEdge(forward));
        for (int ahead = 1; ahead <= last && !angles.isEmpty(); ahead++) {
            int inRange = (int) Math.sqrt(radius * radius - ahead * ahead);
            int widest = Math.min(ahead, Math.min(room, inRange));
            if (walls.anyOffGrid()) {
                lookAtShifted(ahead, widest);
            }
            passWalls(ahead, Math.min(room, inRange + 1));
            look(ahead, widest);
            passGround(ahead, Math.min(room, inRange + 1));
        }
    }

    private void passGroundBeside() {
        double back = 0.5 - originAhead;
        double corner = (0.5 - originAside) / back;
        if (tile(0, 1).terrain() == Terrain.SOLID) {
            angles = OpenAngle.beside(angles, corner, back, 2, back);
        } else if (corner < 1 && rise(tile(0, 1)) > floor - eyeHeight) {
            horizon.raise(false, corner, 2, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }

    /** How many cells aside a direction is, so many cells ahead. */
    private double asideAt(double direction, double ahead) {
        return originAside + direction * (ahead - originAhead);
    }

    private int cellsToEdge(Facing way) {
        int at = way.dx() == 0 ? eye.at().y() : eye.at().x();
        int side = way.dx() == 0 ? board.rows() : board.columns();
        return way.dx() + way.dy() < 0 ? at : side - 1 - at;
    }

    private int x(int ahead, int aside) {
        return eye.at().x() + ahead * forward.dx() + aside * sideways.dx();
    }

    private int y(int ahead, int aside) {
        return eye.at().y() + ahead * forward.dy() + aside * sideways.dy();
    }

    private Tile tile(int ahead, int aside) {
        return board.tile(x(ahead, aside), y(ahead, aside));
    }

    /** The walls between the centers of the column before and those of this one. */
    private void passWalls(int ahead, int widest) {
        int next = -1;
        for (OpenAngle angle : angles) {
            int last = Math.min(widest, (int) Math.floor(asideAt(angle.high(), ahead) + NEAR));
            int first = (int) Math.floor(Math.min(
                            asideAt(angle.low(), Math.max(originAhead, ahead - 1)), asideAt(angle.low(), ahead))
                    - NEAR);
            for (next = Math.max(next, first); next <= last; next++) {
                int cornerX = Math.max(x(ahead - 1, next), x(ahead, next + 1));
                int cornerY = Math.max(y(ahead - 1, next), y(ahead, next + 1));
                List<Wall> near = walls.around(cornerX, cornerY);
                for (int i = 0; i < near.size(); i++) {
                    Wall wall = near.get(i);
                    if (wall.kind() == Wall.Kind.LOW || layout.stopsSight(wall)) {
                        passWall(wall, ahead, next, new Cell(cornerX, cornerY));
                    }
                }
            }
        }
    }

    private void passWall(Wall wall, int ahead, int aside, Cell corner) {
        double fromAhead = offset(wall.line().from(), forward);
        double toAhead = offset(wall.line().to(), forward);
        double fromAside = offset(wall.line().from(), sideways);
        double toAside = offset(wall.line().to(), sideways);
        double overlap = WallSquares.OVERLAP;
        double depth = ahead - originAhead;
        SegmentPart piece = SegmentPart.WHOLE
                .between(fromAhead, toAhead, Math.max(NEAR, depth - 1 - overlap), depth + overlap)
                .between(fromAside, toAside, aside - originAside - overlap, aside - originAside + 1 + overlap);
        if (piece.isEmpty()) {
            return;
        }
        double firstDepth = fromAhead + (toAhead - fromAhead) * piece.from();
        double lastDepth = fromAhead + (toAhead - fromAhead) * piece.to();
        double first = (fromAside + (toAside - fromAside) * piece.from()) / firstDepth;
        double last = (fromAside + (toAside - fromAside) * piece.to()) / lastDepth;
        double height =
                wall.kind() == Wall.Kind.LOW ? LOW_BARRIER : wall.height().value();
        if (wall.kind() == Wall.Kind.LOW || height <= tallest) {
            passLowWall(corner, height, Math.min(first, last), Math.max(first, last), firstDepth, lastDepth);
        } else if (first < last) {
            angles = OpenAngle.beside(angles, first, firstDepth, last, lastDepth);
        } else {
            angles = OpenAngle.beside(angles, last, lastDepth, first, firstDepth);
        }
    }

    private double offset(Point point, Facing way) {
        return (point.x() - origin.x()) * way.dx() + (point.y() - origin.y()) * way.dy();
    }

    private void passLowWall(Cell corner, double height, double low, double high, double oneDepth, double otherDepth) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int y = Math.max(0, corner.y() - 1); y <= Math.min(board.rows() - 1, corner.y()); y++) {
            for (int x = Math.max(0, corner.x() - 1); x <= Math.min(board.columns() - 1, corner.x()); x++) {
                lowest = Math.min(lowest, board.tile(x, y).level());
                highest = Math.max(highest, board.tile(x, y).level());
            }
        }
        double least = lowest / 2.0 + height - eyeHeight;
        double most = highest / 2.0 + height - eyeHeight;
        horizon.raise(
                true,
                low,
                high,
                Math.min(least / oneDepth, least / otherDepth),
                Math.max(most / oneDepth, most / otherDepth));
    }

    /** A cell with a wall through its center is asked about before that wall casts its shadow. */
    private void lookAtShifted(int ahead, int widest) {
        for (OpenAngle angle : angles) {
            int last = Math.min(widest, (int) Math.floor(asideAt(angle.high(), ahead) + SHIFT));
            int first = Math.max(0, (int) Math.ceil(asideAt(angle.low(), ahead) - SHIFT));
            for (int aside = first; aside <= last; aside++) {
                int x = x(ahead, aside);
                int y = y(ahead, aside);
                if (walls.isShifted(x, y) && seen.wants(x, y) && ask(new Cell(x, y))) {
                    seen.add(x, y);
                }
            }
        }
    }

    private void look(int ahead, int widest) {
        for (OpenAngle angle : angles) {
            int last = Math.min(widest, (int) Math.floor(asideAt(angle.high() + OpenAngle.SAME, ahead)));
            int first = Math.max(0, (int) Math.ceil(asideAt(angle.low() - OpenAngle.SAME, ahead)));
            for (int aside = first; aside <= last; aside++) {
                int x = x(ahead, aside);
                int y = y(ahead, aside);
                if (seen.wants(x, y) && !walls.isShifted(x, y) && sees(angle, ahead, aside, x, y)) {
                    seen.add(x, y);
                }
            }
        }
    }

    private boolean sees(OpenAngle angle, int ahead, int aside, int x, int y) {
        double top = board.tile(x, y).level() / 2.0 + head.value();
        double direction = (aside - originAside) / (ahead - originAhead);
        double slope = (top - eyeHeight) / (ahead - originAhead);
        boolean groundMayCut = top < floor || horizon.groundMayCut(direction, slope);
        // The shortcuts below hold only within the eighth, and for ground only between centers.
        if (shifted && (aside == 0 || aside == ahead)) {
            return ask(new Cell(x, y));
        }
        if (horizon.surelyCuts(direction, slope)
                || (groundMayCut && (shifted ? !ask(new Cell(x, y)) : groundCuts(ahead, aside, slope)))) {
            return false;
        }
        // A diagonal also passes the corner of a cell in this very column, which has cast no shadow yet.
        boolean pinched = aside == ahead
                && angle.high() < 1 + 1e-6
                && tile(ahead, aside - 1).terrain() == Terrain.SOLID;
        return !(angle.isSlit() || pinched || horizon.lowWallMayCut(direction, slope)) || ask(new Cell(x, y));
    }

    private boolean groundCuts(int ahead, int aside, double slope) {
        // What hides a cell is most often just before it.
        for (int column = ahead - 1; column > 0; column--) {
            // Whole numbers, so that a line through a corner is known to be exactly there.
            int enters = (aside * (2 * column - 1) + ahead) / (2 * ahead);
            int leaves = (aside * (2 * column + 1) + ahead - 1) / (2 * ahead);
            double turn = enters == leaves ? column + 0.5 : (enters + 0.5) * ahead / aside;
            if (rise(tile(column, enters)) > slope * (slope < 0 ? turn : column - 0.5) + LEVEL
                    || (enters != leaves
                            && rise(tile(column, leaves)) > slope * (slope < 0 ? column + 0.5 : turn) + LEVEL)) {
                return true;
            }
        }
        return false;
    }

    /** How far the ground, or a low obstacle on it, lies above the eye. */
    private double rise(Tile tile) {
        return tile.terrain().isHole()
                ? Double.NEGATIVE_INFINITY
                : tile.level() / 2.0 + (tile.terrain() == Terrain.LOW_OBSTACLE ? LOW_BARRIER : 0) - eyeHeight;
    }

    private void passGround(int ahead, int widest) {
        double front = ahead - originAhead - 0.5;
        double back = front + 1;
        int next = 0;
        for (OpenAngle angle : angles) {
            int last = Math.min(widest, (int) Math.floor(asideAt(angle.high(), ahead + 0.5) + 0.5 + NEAR));
            for (next = Math.max(next, (int) (asideAt(angle.low(), ahead - 0.5) + 0.5 - NEAR)); next <= last; next++) {
                Tile tile = tile(ahead, next);
                double rise = rise(tile);
                double lowDepth = next == 0 ? front : back;
                double low = (next - originAside - 0.5) / lowDepth;
                double high = (next - originAside + 0.5) / front;
                if (tile.terrain() == Terrain.SOLID) {
                    angles = OpenAngle.beside(angles, low, lowDepth, high, front);
                } else if (rise > floor - eyeHeight) {
                    horizon.raise(false, low, high, rise / (rise > 0 ? back : front), rise / (rise > 0 ? front : back));
                }
            }
        }
    }
}

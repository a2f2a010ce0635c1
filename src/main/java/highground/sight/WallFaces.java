package highground.sight;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The walls that come with a seen cell: what its middle sees of them in its own square and in those of its walled-off
 * neighbors. Every door counts as closed, so the answer tells nothing of how one stands or whether it is secret.
 */
public final class WallFaces {
    private static final double SHORTEST = 1e-5;

    /** The seen part of a wall. */
    public record Face(Wall wall, Segment part) {}

    private WallFaces() {}

    public static List<Face> from(Board board, Cell cell) {
        Block around = Block.square(cell, 1).grown(1);
        List<Wall> near = new ArrayList<>();
        List<Segment> screens = new ArrayList<>();
        for (Wall wall : board.wallsNear(around)) {
            if (!within(wall.line(), around).isEmpty()) {
                near.add(wall);
                if (isScreen(wall)) {
                    screens.add(wall.line());
                }
            }
        }
        if (near.isEmpty()) {
            return List.of();
        }
        List<Face> faces = new ArrayList<>();
        Point middle = board.middle(cell);
        for (Cell square : around.within(board.block()).cells()) {
            if (square.equals(cell) || touchesAny(new Segment(middle, board.middle(square)), screens)) {
                boolean diagonal = square.x() != cell.x() && square.y() != cell.y();
                for (Wall wall : near) {
                    // A wall along the edge of a diagonal neighbor belongs to the next cell in the row.
                    if (!(diagonal && followsGrid(wall.line()))) {
                        addFaces(faces, wall, square, middle, screens);
                    }
                }
            }
        }
        return faces;
    }

    /** Whether any of the cells shows a part of the door that hangs there. */
    public static boolean showDoor(Board board, CellSet cells, Segment door) {
        return door.block().grown(2).within(cells.block()).cells().stream()
                .filter(cell -> cells.contains(cell)
                        && !within(door, Block.square(cell, 1).grown(1)).isEmpty())
                .flatMap(cell -> from(board, cell).stream())
                .anyMatch(face -> face.wall.isDoor() && face.wall.line().equals(door));
    }

    /** Whether it hides what is behind it, if it is shut. */
    static boolean isScreen(Wall wall) {
        return wall.kind() != Wall.Kind.LOW && !wall.isSeenThrough();
    }

    private static boolean touchesAny(Segment step, List<Segment> screens) {
        for (Segment screen : screens) {
            if (screen.touches(step)) {
                return true;
            }
        }
        return false;
    }

    private static boolean followsGrid(Segment line) {
        return (line.from().x() == line.to().x()
                        && line.from().x() == Math.rint(line.from().x()))
                || (line.from().y() == line.to().y()
                        && line.from().y() == Math.rint(line.from().y()));
    }

    static SegmentPart within(Segment line, Block block) {
        return SegmentPart.WHOLE
                .between(line.from().x(), line.to().x(), block.x(), block.right())
                .between(line.from().y(), line.to().y(), block.y(), block.bottom());
    }

    private static void addFaces(List<Face> faces, Wall wall, Cell square, Point center, List<Segment> screens) {
        Segment line = wall.line();
        SegmentPart inside = within(line, Block.square(square, 1));
        double shortest = SHORTEST / line.length();
        if (inside.to() - inside.from() < shortest) {
            return;
        }
        List<SegmentPart> shadows = new ArrayList<>();
        for (Segment screen : screens) {
            SegmentPart shadow = shadow(screen, center, line, inside);
            if (shadow.to() > shadow.from()) {
                shadows.add(shadow);
            }
        }
        shadows.sort(Comparator.comparingDouble(SegmentPart::from));
        shadows.add(new SegmentPart(inside.to(), inside.to()));
        double from = inside.from();
        for (SegmentPart shadow : shadows) {
            if (shadow.from() - from >= shortest) {
                faces.add(new Face(wall, new Segment(line.at(from), line.at(shadow.from()))));
            }
            from = Math.max(from, shadow.to());
        }
    }

    /** The part of a stretch of the line that lies behind the screen. */
    private static SegmentPart shadow(Segment screen, Point center, Segment line, SegmentPart stretch) {
        double touch = Segment.TOUCH * screen.length();
        double side = Math.signum(screen.offset(center));
        double start = -side * screen.offset(line.from());
        double end = -side * screen.offset(line.to());
        if (Math.abs(screen.offset(center)) <= touch || Math.max(start, end) <= touch) {
            return new SegmentPart(0, 0);
        }
        Segment oneEdge = new Segment(center, screen.from());
        Segment otherEdge = new Segment(center, screen.to());
        // The slack keeps a wall that runs straight away behind a joint from showing between the two shadows.
        double slack = 1e-12;
        return stretch.notBelowZero(start, end)
                .notBelowZero(side * oneEdge.offset(line.from()) + slack, side * oneEdge.offset(line.to()) + slack)
                .notBelowZero(slack - side * otherEdge.offset(line.from()), slack - side * otherEdge.offset(line.to()));
    }
}

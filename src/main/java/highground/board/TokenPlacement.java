package highground.board;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where figures stand among walls that are off the grid (B3). It changes no rule, only where things are drawn and touched. */
public record TokenPlacement(Layout layout) {
    /** As a share of a figure's width: a token's radius, and a hair. */
    private static final double CLEAR = 0.46;

    private static final int NUDGES = 8;

    /** The center of the token on these cells: as clear of the walls as it can get, while still over them. */
    public Point spot(Block cells) {
        Point center = cells.center();
        double clear = CLEAR * cells.columns();
        List<Segment> walls = barriers(cells.grown(1))
                .filter(wall -> wall.distanceTo(center) < clear + 0.5)
                .toList();
        if (walls.stream().noneMatch(wall -> wall.distanceTo(center) < clear)) {
            return center;
        }
        Point spot = cells.columns() == 1 ? layout.board().middle(center.cell()) : center;
        for (int nudge = 0; nudge < NUDGES; nudge++) {
            Point from = spot;
            Point wall = walls.stream()
                    .map(line -> line.nearestTo(from))
                    .min(Comparator.comparingDouble(from::distanceTo))
                    .orElseThrow();
            double away = wall.distanceTo(from);
            if (away >= clear || away == 0) {
                break;
            }
            // In shrinking steps, so that between two walls it comes to rest midway.
            Point next = new Segment(wall, from).at(1 + Math.min(clear - away, 0.2 * Math.pow(0.7, nudge)) / away);
            if (next.distanceTo(center) <= 0.5 && walls.stream().noneMatch(new Segment(from, next)::touches)) {
                spot = next;
            }
        }
        return spot;
    }

    /** The cell that a finger means: the one under it, unless a wall parts the finger from that cell's middle. */
    public Cell cellAt(Point finger) {
        Cell under = finger.cell();
        Block around = Block.square(under, 1).grown(1).within(layout.board().block());
        List<Segment> walls = barriers(around).toList();
        return around.cells().stream()
                .filter(_ -> around.contains(under))
                .sorted(Comparator.comparingDouble(
                        cell -> cell.equals(under) ? 0 : cell.center().distanceTo(finger)))
                .filter(cell -> walls.stream()
                        .noneMatch(new Segment(finger, layout.board().middle(cell))::touches))
                .findFirst()
                .orElse(under);
    }

    private Stream<Segment> barriers(Block cells) {
        return layout.board().wallsNear(cells).stream()
                .filter(layout::stopsMovement)
                .map(Wall::line);
    }
}

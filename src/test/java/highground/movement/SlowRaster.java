package highground.movement;

import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Where a round body can roam, by flooding points a sixteenth of a cell apart with no thought for speed. */
final class SlowRaster {
    private static final int FINE = 16;

    private final int width;
    private final int[] regions;

    SlowRaster(Layout layout, double radius) {
        Block map = layout.board().block();
        width = map.columns() * FINE + 1;
        regions = new int[width * (map.rows() * FINE + 1)];
        List<Segment> walls = Stream.concat(
                        layout.board().walls().stream()
                                .filter(layout::stopsMovement)
                                .map(Wall::line),
                        NarrowGaps.edges(map))
                .toList();
        for (int i = 0; i < regions.length; i++) {
            Point point = new Point((double) (i % width) / FINE, (i - i % width) / (double) width / FINE);
            regions[i] = walls.stream().anyMatch(wall -> wall.distanceTo(point) < radius) ? -1 : 0;
        }
        for (int seed = 0; seed < regions.length; seed++) {
            Deque<Integer> open = new ArrayDeque<>(List.of(seed));
            while (!open.isEmpty()) {
                int here = open.pop();
                if (regions[here] == 0) {
                    regions[here] = seed;
                    open.addAll(List.of(here - 1, here + 1, here - width, here + width));
                }
            }
        }
    }

    /** The same number for two places that the body can go between; negative where it does not fit. */
    int region(Point at) {
        return regions[(int) Math.round(at.y() * FINE) * width + (int) Math.round(at.x() * FINE)];
    }
}

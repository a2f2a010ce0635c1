package highground.view.map;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The shapes in which fog is brushed away or back. */
public enum Brush {
    SMALL(0),
    LARGE(2),
    RECTANGLE(0);

    private final int radius;

    Brush(int radius) {
        this.radius = radius;
    }

    /** The cells of the map that a stroke through these points covers. */
    public CellSet along(List<Point> stroke, Block map) {
        if (this == RECTANGLE && !stroke.isEmpty()) {
            return CellSet.of(
                    Block.spanning(stroke.getFirst().cell(), stroke.getLast().cell())
                            .within(map));
        }
        Set<Cell> brushed = new HashSet<>();
        for (int i = 0; i < stroke.size(); i++) {
            Segment swept = new Segment(stroke.get(Math.max(0, i - 1)), stroke.get(i));
            int dabs = 1 + (int) (swept.length() * 3);
            IntStream.rangeClosed(0, dabs)
                    .mapToObj(dab -> swept.at((double) dab / dabs).cell())
                    .distinct()
                    .forEach(middle -> Block.square(middle, 1).grown(radius).within(map).cells().stream()
                            .filter(cell -> cell.center().distanceTo(middle.center()) <= radius + 0.5)
                            .forEach(brushed::add));
        }
        return CellSet.of(brushed);
    }
}

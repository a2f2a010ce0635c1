package highground.geometry;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One square of one floor. What is only seen from above, such as a {@link Block}, takes no notice of the floor. */
public record Cell(int x, int y, int floor) {
    public Cell(int x, int y) {
        this(x, y, 0);
    }

    /** A record's own would give one hash to many cells of a map. */
    @Override
    public int hashCode() {
        return (floor * 1021 + y) * 1021 + x;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y && floor == cell.floor;
    }

    /** The same column on another floor. */
    public Cell on(int other) {
        return other == floor ? this : new Cell(x, y, other);
    }

    /** The column, whatever the floor. */
    public Cell flat() {
        return on(0);
    }

    /** As files have it: floor 0 goes without saying. */
    public List<Integer> numbers() {
        return floor == 0 ? List.of(x, y) : List.of(x, y, floor);
    }

    /** Nothing unless there are two numbers or three. */
    public static Optional<Cell> of(List<Integer> numbers) {
        return numbers.size() == 2 || numbers.size() == 3
                ? Optional.of(new Cell(numbers.get(0), numbers.get(1), numbers.size() == 3 ? numbers.get(2) : 0))
                : Optional.empty();
    }

    public Cell step(Facing way) {
        return new Cell(x + way.dx(), y + way.dy(), floor);
    }

    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy, floor);
    }

    public Point center() {
        return new Point(x + 0.5, y + 0.5);
    }

    /** How many king's moves away the other cell is. */
    public int stepsTo(Cell other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    /** Every top left cell from which a figure of that size would cover this one. */
    public List<Cell> cornersOver(int size) {
        return Block.square(plus(1 - size, 1 - size), size).cells().stream()
                .map(corner -> corner.on(floor))
                .toList();
    }
}

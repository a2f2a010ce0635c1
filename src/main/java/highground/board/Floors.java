package highground.board;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A map's floors, all of one size, and the links between them. A floor is known by its place in the list. */
public final class Floors {
    /** A little more than every edge of every cell of the largest map. */
    private static final int MOST_WALL_CELLS = 600_000;

    public static final int MOST = 8;
    public static final int MAX_CELLS = Board.MAX_SIDE * Board.MAX_SIDE;

    /** Someone who stands so little below a floor is shown with it. */
    private static final Meters LEVEL_WITH = Meters.of(0.5);

    private static final Meters HEADROOM = Meters.of(0.05);

    private final List<Floor> all;
    private final List<Link> links;
    private final List<Integer> upward;

    public Floors(List<Floor> all, List<Link> links) {
        this.all = List.copyOf(all);
        this.links = List.copyOf(links);
        upward = all.size() == 1
                ? List.of(0)
                : IntStream.range(0, all.size())
                        .boxed()
                        .sorted(Comparator.comparing(floor -> all.get(floor).base()))
                        .toList();
    }

    public static Floors of(Layout layout) {
        return new Floors(List.of(new Floor(Floor.GROUND, Meters.ZERO, layout)), List.of());
    }

    public List<Floor> all() {
        return all;
    }

    public List<Link> links() {
        return links;
    }

    /** Whether light changes nothing here. */
    public boolean isAllBright() {
        for (Floor floor : all) {
            if (floor.light() != Light.BRIGHT) {
                return false;
            }
        }
        return true;
    }

    /** Those of all floors. */
    public List<Backdrop> pictures() {
        return all.stream().flatMap(floor -> floor.board().backdrop().stream()).toList();
    }

    public int count() {
        return all.size();
    }

    public Floor get(int floor) {
        return all.get(floor);
    }

    public boolean has(int floor) {
        return floor >= 0 && floor < all.size();
    }

    /** From the lowest base up. Of two with one base, the later lies on top. */
    public List<Integer> upward() {
        return upward;
    }

    /** Those over a floor, the nearest first. */
    public List<Integer> above(int floor) {
        return upward.subList(upward.indexOf(floor) + 1, upward.size());
    }

    /** Those under a floor, the nearest first. */
    public List<Integer> below(int floor) {
        return upward.subList(0, upward.indexOf(floor)).reversed();
    }

    public Block block() {
        return get(0).board().block();
    }

    public boolean contains(Cell cell) {
        return has(cell.floor()) && block().contains(cell);
    }

    public Tile tile(Cell cell) {
        return get(cell.floor()).board().tile(cell);
    }

    public Meters height(Cell cell) {
        return get(cell.floor()).height(cell);
    }

    /** At which a figure of that size stands there (B13). */
    public Meters height(Cell corner, int size) {
        Floor floor = get(corner.floor());
        return size == 1
                ? floor.height(corner)
                : floor.base()
                        .plus(floor.board().height(Block.square(corner, size).within(block())));
    }

    /** What shows in a column when one looks down from a floor: its own cell, or through air the first surface below. */
    public Cell seenFrom(int floor, Cell column) {
        return seenFrom(floor, floor, column);
    }

    /** The same, where a guess counts as a surface on the home floor alone. */
    public Cell seenFrom(int floor, int home, Cell column) {
        if (count() > 1 && block().contains(column)) {
            for (int rank = upward.indexOf(floor); rank >= 0; rank--) {
                Cell cell = column.on(upward.get(rank));
                if (cell.floor() == home
                        ? tile(cell).terrain() != Terrain.AIR
                        : get(cell.floor()).hasSurface(cell)) {
                    return cell;
                }
            }
        }
        return column.on(floor);
    }

    /** The highest surface that is no higher than this, under a figure with its corner in the column. */
    public Optional<Cell> under(Cell column, int size, Meters height) {
        Cell best = null;
        Meters highest = Meters.ZERO.minus(Meters.ENDLESS);
        for (Cell cell : Block.square(column, size).within(block()).cells()) {
            for (int number : upward) {
                Floor floor = get(number);
                if (floor.hasSurface(cell) && floor.height(cell).atMost(height) && highest.atMost(floor.height(cell))) {
                    best = column.on(number);
                    highest = floor.height(cell);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The underside of the lowest floor over a cell, for someone whose feet are at that height. */
    public Optional<Meters> ceiling(Cell cell, Meters feet) {
        Meters lowest = null;
        for (int number = 0; number < all.size(); number++) {
            Floor floor = get(number);
            if (number != cell.floor()
                    && floor.hasSurface(cell)
                    && !floor.underside(cell).atMost(feet)
                    && (lowest == null || floor.underside(cell).atMost(lowest))) {
                lowest = floor.underside(cell);
            }
        }
        return Optional.ofNullable(lowest);
    }

    /** Where the head is of someone so tall. Under a low ceiling they stoop. */
    public Meters head(Cell cell, Meters feet, Meters tall) {
        Meters head = feet.plus(tall);
        return count() == 1
                ? head
                : ceiling(cell, feet)
                        .map(roof -> roof.minus(HEADROOM))
                        .filter(roof -> roof.atMost(head))
                        .orElse(head);
    }

    /** How high a wall or a solid cell reaches: to the next base above the ground that it stands on (B17). */
    public Meters wallTop(int floor, Meters ground) {
        for (int number : above(floor)) {
            Floor next = get(number);
            if (next.isExplored()
                    && !next.base().atMost(ground)
                    && !next.base().atMost(get(floor).base())) {
                return next.base();
            }
        }
        return Meters.ENDLESS;
    }

    /** The floor to show for someone at that place and height: from a bank, it is that of the bridge level with it. */
    public int viewOf(Cell place, Meters height) {
        int view = place.floor();
        for (int number : above(view)) {
            Floor floor = get(number);
            if (floor.hasSurface(place) || !floor.base().atMost(height.plus(LEVEL_WITH))) {
                break;
            }
            view = floor.isExplored() ? number : view;
        }
        return view;
    }

    /** The links that have an end there, each turned to start from it. */
    public List<Link> linksFrom(Cell end) {
        return links.stream().flatMap(link -> link.leaving(end).stream()).toList();
    }

    /** A link goes when one of its ends is no longer on a surface. */
    public Floors with(int number, Floor floor) {
        List<Floor> next = new ArrayList<>(all);
        next.set(number, floor);
        Predicate<Cell> stands = end -> end.floor() != number
                || (floor.board().contains(end) && floor.board().tile(end).terrain() != Terrain.AIR);
        return new Floors(
                next,
                links.stream()
                        .filter(link -> stands.test(link.from()) && stands.test(link.to()))
                        .toList());
    }

    public Floors with(int number, Layout layout) {
        return with(number, get(number).withLayout(layout));
    }

    /** Its doors stay as they are. */
    public Floors with(int number, Board board) {
        return with(number, new Layout(board, get(number).layout().doors()));
    }

    public Floors withLinks(List<Link> next) {
        return new Floors(all, next);
    }

    /** Why so many floors of this size are too many, as the rest of a sentence. */
    public static Optional<String> excess(int floors, Block size) {
        if (floors > MOST) {
            return Optional.of("a map has at most " + MOST + " floors");
        }
        long cells = (long) floors * size.columns() * size.rows();
        return cells <= MAX_CELLS
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.US,
                        "%d floors of %d × %d are %,d cells, and a map has at most %,d in all",
                        floors,
                        size.columns(),
                        size.rows(),
                        cells,
                        MAX_CELLS));
    }

    /** Why the walls are too much to work through, as the rest of a sentence. Only what comes in from outside is asked, since a saved map must open. */
    public Optional<String> excessLength() {
        return all.stream()
                                .flatMap(floor -> floor.board().walls().stream())
                                .mapToDouble(wall -> wall.line().length())
                                .sum()
                        <= MOST_WALL_CELLS
                ? Optional.empty()
                : Optional.of(String.format(Locale.US, "a map’s walls may be %,d cells long in all", MOST_WALL_CELLS));
    }

    /** Which limit the map is past, as the rest of a sentence. */
    public Optional<String> excess() {
        if (all.stream().mapToInt(floor -> floor.board().walls().size()).sum() > Board.MAX_WALLS) {
            return Optional.of(String.format(
                    Locale.US, "a map has at most %,d walls, on all its floors together", Board.MAX_WALLS));
        }
        return links.size() > Link.MOST
                ? Optional.of("a map has at most " + Link.MOST + " stairs and ladders")
                : excess(count(), block());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Floors floors && all.equals(floors.all) && links.equals(floors.links);
    }

    @Override
    public int hashCode() {
        return Objects.hash(all, links);
    }

    @Override
    public String toString() {
        return all + " with " + links;
    }
}

package highground.importers.foundry;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Link;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.importers.ImportReport;
import highground.importers.JsonPart;
import highground.importers.PicturePlacement;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the stairs of a Foundry scene: regions that change the level or teleport, and the Levels module's regions and drawings. */
final class FoundryStairs {
    private static final Set<String> DRAWN = Set.of("2", "21", "22", "3");
    private static final int FARTHEST_END = 3;

    private final Floors floors;
    private final List<FoundryFloor> read;
    private final FoundryScale scale;
    private final Set<Link> links = new LinkedHashSet<>();
    private int teleports;

    /** Takes the scene's floors in the order of the map's. */
    FoundryStairs(Floors floors, List<FoundryFloor> read, FoundryScale scale) {
        this.floors = floors;
        this.read = read;
        this.scale = scale;
    }

    List<Link> links(ImportReport report) {
        report.leftOut(teleports, "teleport", " between floors: here stairs, which are walked both ways.");
        report.leftOut(links.size() - Link.MOST, "staircase", " past the limit of " + Link.MOST + ".");
        return links.stream().limit(Link.MOST).toList();
    }

    /** Answers whether the region joins any floors. Each of its shapes is a flight of its own. */
    boolean add(FoundryRegion region, List<FoundryRegion> all) {
        boolean joins = false;
        Optional<Link.Kind> kind = kind(region);
        for (Polygon shape : region.shapes()) {
            joins |= kind.isPresent()
                    && addFlight(
                            middle(shape),
                            region.levels().size() > 1
                                    ? floor -> region.levels().contains(floor.id())
                                    : between(region.bottom(), region.top()),
                            kind.get());
        }
        for (FoundryRegion target : all) {
            if (leadsTo(region, target) && addTeleport(region, target)) {
                teleports++;
                joins = true;
            }
        }
        return joins;
    }

    /** Empty if nobody on foot changes floors there. */
    private static Optional<Link.Kind> kind(FoundryRegion region) {
        boolean scripted = region.behaviors().stream()
                .anyMatch(behavior -> Stream.of("RegionHandler.stair", "RegionHandler.elevator")
                        .anyMatch(behavior.peek("system").peek("source").text()::contains));
        List<List<String>> ways = region.does("changeLevel")
                .map(change -> change.peek("movementActions").items().stream()
                        .map(JsonPart::text)
                        .toList())
                .toList();
        if (scripted || ways.stream().anyMatch(way -> way.isEmpty() || way.contains("walk"))) {
            return Optional.of(Link.Kind.STAIRS);
        }
        return Optional.of(Link.Kind.LADDER).filter(_ -> ways.stream().anyMatch(way -> way.contains("climb")));
    }

    private static boolean leadsTo(FoundryRegion region, FoundryRegion target) {
        return !target.id().isEmpty()
                && region.does("teleportToken")
                        .flatMap(teleport -> Stream.concat(
                                Stream.of(teleport.peek("destination")),
                                teleport.peek("destinations").items().stream()))
                        .anyMatch(destination -> destination.text().endsWith("." + target.id()));
    }

    private boolean addTeleport(FoundryRegion from, FoundryRegion to) {
        List<Cell> ends = Stream.of(from, to)
                .flatMap(region -> floors.upward().stream()
                        .filter(floor -> read.get(floor).holds(region.height()))
                        .limit(1)
                        .flatMap(floor -> region.shapes().stream()
                                .limit(1)
                                .flatMap(shape -> surfaceNear(middle(shape), floor).stream())))
                .sorted(Comparator.comparingInt(end -> floors.upward().indexOf(end.floor())))
                .toList();
        boolean joins =
                ends.size() == 2 && ends.getFirst().floor() != ends.getLast().floor();
        if (joins) {
            links.add(new Link(ends.getFirst(), ends.getLast(), Link.Kind.STAIRS));
        }
        return joins;
    }

    /** Answers whether the drawing is the Levels module's stairs. */
    boolean addDrawing(JsonPart drawing, PicturePlacement frame, double square) {
        JsonPart levels = drawing.peek("flags").peek("levels");
        JsonPart size = drawing.peek("shape").or(drawing);
        try {
            Point middle = drawing.point()
                    .plus(size.peek("width").number(0) / 2, size.peek("height").number(0) / 2);
            return DRAWN.contains(levels.peek("drawingMode").text())
                    && addFlight(
                            frame.onBoard(new Point(middle.x() / square, middle.y() / square)),
                            between(
                                    scale.meters(levels.peek("rangeBottom")
                                            .or(drawing.peek("elevation"))
                                            .bound(Double.NEGATIVE_INFINITY)),
                                    scale.meters(levels.peek("rangeTop").bound(Double.POSITIVE_INFINITY))),
                            Link.Kind.STAIRS);
        } catch (Refusal _) {
            return false;
        }
    }

    /** The module's stairs end a foot below the floor that they lead to. */
    private Predicate<FoundryFloor> between(double bottom, double top) {
        return floor -> floor.elevation() >= bottom - FoundryFloor.STEP
                && floor.elevation() <= top + scale.meters(1) + FoundryFloor.STEP / 2;
    }

    private static Point middle(Polygon shape) {
        return new Point(
                shape.corners().stream().mapToDouble(Point::x).average().orElseThrow(),
                shape.corners().stream().mapToDouble(Point::y).average().orElseThrow());
    }

    private boolean addFlight(Point at, Predicate<FoundryFloor> serves, Link.Kind kind) {
        List<Cell> ends = floors.upward().stream()
                .filter(floor -> serves.test(read.get(floor)))
                .flatMap(floor -> surfaceNear(at, floor).stream())
                .toList();
        IntStream.range(1, ends.size()).forEach(i -> links.add(new Link(ends.get(i - 1), ends.get(i), kind)));
        return ends.size() > 1;
    }

    /** A floor's art often has a hole where the stairs come up, and a wall may run between them and their cell's middle. */
    private Optional<Cell> surfaceNear(Point at, int floor) {
        Board board = floors.get(floor).board();
        ToDoubleFunction<Cell> detour = cell -> {
            Segment way = new Segment(at, board.middle(cell));
            return way.length()
                    + (board.wallsNear(way).stream()
                                    .anyMatch(wall -> wall.line().touches(way))
                            ? 2 * FARTHEST_END
                            : 0);
        };
        return Block.square(at.cell(), 1).grown(FARTHEST_END).within(floors.block()).cells().stream()
                .filter(cell -> board.tile(cell).terrain().passable())
                // Of cells that are equally near, the point's own comes first.
                .min(Comparator.comparingDouble(detour).thenComparing(cell -> !cell.equals(at.cell())))
                .map(cell -> cell.on(floor));
    }
}

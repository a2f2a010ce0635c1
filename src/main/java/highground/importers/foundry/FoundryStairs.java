package highground.importers.foundry;

import highground.board.Enclosure;
import highground.board.Floors;
import highground.board.Link;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.importers.JsonPart;
import highground.importers.PicturePlacement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the stairs of a Foundry scene: regions that change the level, and the Levels module's regions and drawings. */
final class FoundryStairs {
    private static final Set<String> DRAWN = Set.of("2", "21", "22", "3");
    private static final int FARTHEST_END = 3;

    /** One flight, in pixels of the canvas, and the floors that it serves. */
    private record Flight(Point at, Predicate<FoundryFloor> serves) {}

    private final FoundryScale scale;
    private final List<Flight> flights = new ArrayList<>();
    private final int regions;

    FoundryStairs(JsonPart scene, FoundryScale scale) {
        this.scale = scale;
        scene.peek("regions").items().stream()
                .filter(FoundryStairs::changesLevel)
                .forEach(region -> add(() -> ofRegion(region)));
        regions = flights.size();
        scene.peek("drawings").items().stream()
                .filter(drawing ->
                        DRAWN.contains(levels(drawing).peek("drawingMode").text()))
                .forEach(drawing -> add(() -> ofDrawing(drawing)));
    }

    int regions() {
        return regions;
    }

    int drawings() {
        return flights.size() - regions;
    }

    private void add(Supplier<Flight> reader) {
        try {
            flights.add(reader.get());
        } catch (Refusal _) {
            // It is then reported with the other regions and drawings that are left out.
        }
    }

    private static JsonPart levels(JsonPart thing) {
        return thing.peek("flags").peek("levels");
    }

    private static boolean changesLevel(JsonPart region) {
        return region.peek("behaviors").items().stream()
                .anyMatch(behavior -> behavior.peek("type").text().equals("changeLevel")
                        || Stream.of("RegionHandler.stair", "RegionHandler.elevator")
                                .anyMatch(behavior.peek("system").peek("source").text()::contains));
    }

    private Flight ofRegion(JsonPart region) {
        JsonPart shape = region.peek("shapes").items().stream()
                .findFirst()
                .orElseThrow(() -> region.get("shapes").wrong("a shape"));
        Set<String> ids =
                region.peek("levels").items().stream().map(JsonPart::text).collect(Collectors.toSet());
        JsonPart heights = region.peek("elevation");
        return new Flight(
                middle(shape),
                ids.size() > 1
                        ? floor -> ids.contains(floor.id())
                        : between(heights.peek("bottom"), heights.peek("top")));
    }

    private static Point middle(JsonPart shape) {
        List<JsonPart> points = shape.peek("points").items();
        if (points.size() >= 2) {
            return new Point(mean(points, 0), mean(points, 1));
        }
        return shape.point()
                .plus(
                        shape.peek("width").number(0)
                                * (0.5 - shape.peek("anchorX").number(0)),
                        shape.peek("height").number(0)
                                * (0.5 - shape.peek("anchorY").number(0)));
    }

    private static double mean(List<JsonPart> points, int axis) {
        return IntStream.range(0, points.size() / 2)
                .mapToDouble(i -> points.get(2 * i + axis).number())
                .average()
                .orElseThrow();
    }

    private Flight ofDrawing(JsonPart drawing) {
        JsonPart size = drawing.peek("shape").or(drawing);
        return new Flight(
                drawing.point()
                        .plus(
                                size.peek("width").number(0) / 2,
                                size.peek("height").number(0) / 2),
                between(
                        levels(drawing).peek("rangeBottom").or(drawing.peek("elevation")),
                        levels(drawing).peek("rangeTop")));
    }

    /** The module's stairs end a foot below the floor that they lead to. */
    private Predicate<FoundryFloor> between(JsonPart bottom, JsonPart top) {
        double lowest = scale.meters(bottom.bound(Double.NEGATIVE_INFINITY)) - FoundryFloor.STEP;
        double highest = scale.meters(top.bound(Double.POSITIVE_INFINITY) + 1) + FoundryFloor.STEP / 2;
        return floor -> floor.elevation() >= lowest && floor.elevation() <= highest;
    }

    /** Takes the scene's floors in the order of the map's. */
    List<Link> links(Floors floors, List<FoundryFloor> read, PicturePlacement frame, double square) {
        Set<Link> links = new LinkedHashSet<>();
        for (Flight flight : flights) {
            Cell column = frame.onBoard(
                            new Point(flight.at().x() / square, flight.at().y() / square))
                    .cell();
            List<Cell> ends = floors.upward().stream()
                    .filter(floor -> flight.serves().test(read.get(floor)))
                    .flatMap(floor -> surfaceNear(floors, column.on(floor)).stream())
                    .toList();
            IntStream.range(1, ends.size())
                    .forEach(i -> links.add(new Link(ends.get(i - 1), ends.get(i), Link.Kind.STAIRS)));
        }
        return links.stream().limit(Link.MOST).toList();
    }

    /** A floor's art often has a hole where the stairs come up. */
    private static Optional<Cell> surfaceNear(Floors floors, Cell cell) {
        return Block.square(cell, 1).grown(FARTHEST_END).within(floors.block()).cells().stream()
                .map(column -> column.on(cell.floor()))
                .filter(near -> floors.tile(near).terrain().passable())
                .min(Comparator.comparingDouble(near -> near.center().distanceTo(cell.center())
                        + (Enclosure.isWalled(floors.get(cell.floor()).board(), cell, near) ? FARTHEST_END : 0)));
    }
}

package highground.importers.foundry;

import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.importers.JsonPart;
import highground.importers.PicturePlacement;
import highground.lists.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An area of a Foundry scene that does something. Its shapes are in cells of the map.
 *
 * @param bottom in meters, as is the top; infinite when unbounded
 * @param levels the ids of the floors that it names
 * @param behaviors those that are switched on
 */
record FoundryRegion(
        String id,
        List<Polygon> shapes,
        List<Polygon> holes,
        double bottom,
        double top,
        Set<String> levels,
        List<JsonPart> behaviors,
        boolean switchedOff) {
    private static final int ELLIPSE_CORNERS = 32;

    /** Without those that cannot be read. */
    static List<FoundryRegion> of(JsonPart scene, FoundryScale scale, PicturePlacement frame, double square) {
        UnaryOperator<Point> placed = at -> frame.onBoard(new Point(at.x() / square, at.y() / square));
        List<FoundryRegion> regions = new ArrayList<>();
        scene.peek("regions").items().forEach(region -> Refusal.of(() -> regions.add(read(region, scale, placed))));
        return regions;
    }

    private static FoundryRegion read(JsonPart region, FoundryScale scale, UnaryOperator<Point> placed) {
        Map<Boolean, List<Polygon>> byHole = region.peek("shapes").items().stream()
                .collect(Collectors.partitioningBy(
                        shape -> shape.peek("hole").flag(false),
                        Collectors.mapping(
                                shape -> new Polygon(
                                        corners(shape).stream().map(placed).toList()),
                                Collectors.toList())));
        List<JsonPart> all = region.peek("behaviors").items();
        List<JsonPart> on =
                Lists.without(all, behavior -> behavior.peek("disabled").flag(false));
        return new FoundryRegion(
                region.peek("_id").text(),
                byHole.getOrDefault(false, List.of()),
                byHole.getOrDefault(true, List.of()),
                scale.meters(region.peek("elevation").peek("bottom").bound(Double.NEGATIVE_INFINITY)),
                scale.meters(region.peek("elevation").peek("top").bound(Double.POSITIVE_INFINITY)),
                region.peek("levels").items().stream().map(JsonPart::text).collect(Collectors.toSet()),
                on,
                on.isEmpty() && !all.isEmpty());
    }

    private static List<Point> corners(JsonPart shape) {
        List<JsonPart> points = shape.peek("points").items();
        if (points.size() >= 2) {
            return IntStream.range(0, points.size() / 2)
                    .mapToObj(i -> new Point(
                            points.get(2 * i).number(), points.get(2 * i + 1).number()))
                    .toList();
        }
        Point at = shape.point();
        double turn = Math.toRadians(shape.peek("rotation").number(0));
        if (!shape.has("width")) {
            double across = shape.peek("radiusX").or(shape.peek("radius")).number(0);
            double down = shape.peek("radiusY").or(shape.peek("radius")).number(0);
            return IntStream.range(0, ELLIPSE_CORNERS)
                    .mapToDouble(i -> 2 * Math.PI * i / ELLIPSE_CORNERS)
                    .mapToObj(way -> turned(at, across * Math.cos(way), down * Math.sin(way), turn))
                    .toList();
        }
        double width = shape.get("width").number();
        double height = shape.get("height").number(0);
        // Before a rectangle had an anchor, it was placed by its corner and turned about its middle.
        Point pivot = shape.has("anchorX") ? at : at.plus(width / 2, height / 2);
        return Polygon.of(new Block(0, 0, 1, 1)).corners().stream()
                .map(corner -> turned(
                        pivot,
                        width * (corner.x() - shape.peek("anchorX").number(0.5)),
                        height * (corner.y() - shape.peek("anchorY").number(0.5)),
                        turn))
                .toList();
    }

    private static Point turned(Point pivot, double x, double y, double turn) {
        return pivot.plus(x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn));
    }

    /** The settings of each behavior of that type. */
    Stream<JsonPart> does(String type) {
        return behaviors.stream()
                .filter(behavior -> behavior.peek("type").text().equals(type))
                .map(behavior -> behavior.peek("system"));
    }

    CellSet cells(Block map) {
        return within(map, shapes).minus(within(map, holes));
    }

    private static CellSet within(Block map, List<Polygon> areas) {
        return CellSet.union(areas.stream()
                .map(area -> CellSet.ofRuns(map, run -> area.scan(1, map, run)))
                .toList());
    }

    boolean isSurfaceOf(FoundryFloor floor) {
        return does("defineSurface")
                .filter(surface -> !surface.peek("move").text().equals("false"))
                .map(surface -> surface.peek("placement").text())
                .anyMatch(placement -> (!placement.equals("top") && floor.isAt(bottom))
                        || ((placement.equals("top") || placement.equals("both")) && floor.isAt(top)));
    }

    /** Where a figure stands in it. */
    FoundryHeight height() {
        return new FoundryHeight(Double.isFinite(bottom) ? bottom : Math.min(0, top - FoundryFloor.STORY), levels);
    }
}

package highground.storage;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Daylight;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import java.util.Set;

/** One floor of a file's "map": the ground, the walls, and the settings that go with them. */
final class BoardFormat {
    static final Set<String> MAP = Set.of(
            "metersPerCell",
            "daylight",
            "light",
            "lamps",
            "picture",
            "terrain",
            "materials",
            "props",
            "heights",
            "walls");
    private static final Set<String> WALL = Set.of("from", "to", "kind", "id");
    private static final Set<String> PICTURE = Set.of("file", "pixels", "corner", "columns", "rows", "wallLines");

    private BoardFormat() {}

    static Board read(Values map) {

        return withSettings(new GroundFormat(map).board().withWalls(walls(map)), map);
    }

    static JsonOutput write(Board board) {
        return settings(board).putAll(GroundFormat.write(board)).putAll(walls(board.walls()));
    }

    static List<Wall> walls(Values map) {
        int count = map.groups("walls").size();
        Refusal.unless(count <= Board.MAX_WALLS, "the map has " + count + " walls, and the most is " + Board.MAX_WALLS);
        return Keys.each(map, "walls", wall -> {
            Keys.only(wall, WALL);
            return new Wall(Keys.segment(wall), Keys.choice(wall, "kind", Wall.Kind.WALL), wall.text("id", ""));
        });
    }

    static JsonOutput walls(List<Wall> all) {
        List<JsonOutput> walls = all.stream()
                .map(wall -> line(wall.line())
                        .put("kind", wall.kind(), Wall.Kind.WALL)
                        .put("id", wall.id(), ""))
                .toList();
        return new JsonOutput().put("walls", walls);
    }

    static JsonOutput line(Segment line) {
        return new JsonOutput().put("from", line.from()).put("to", line.to());
    }

    static Board withSettings(Board board, Values map) {
        Meters width = Meters.of(map.decimal("metersPerCell", Board.USUAL_CELL.value()));
        Refusal.unless(
                Board.SMALLEST_CELL.atMost(width) && width.atMost(Board.LARGEST_CELL),
                "“metersPerCell” must be from " + Board.SMALLEST_CELL.number() + " to " + Board.LARGEST_CELL.number());
        return board.withCellWidth(width)
                .withDaylight(Keys.choice(map, "daylight", Daylight.DAY))
                .withLighting(LightFormat.lighting(map))
                .withBackdrop(map.has("picture") ? backdrop(map.group("picture"), board) : null);
    }

    static JsonOutput settings(Board board) {
        JsonOutput map = new JsonOutput()
                .put("metersPerCell", board.cellWidth().value())
                .put("daylight", board.daylight(), Daylight.DAY)
                .putAll(LightFormat.write(board.lighting()));
        board.backdrop()
                .ifPresent(backdrop -> map.put(
                        "picture",
                        new JsonOutput()
                                .put("file", backdrop.picture())
                                .put("pixels", List.of(backdrop.pixelWidth(), backdrop.pixelHeight()))
                                .put("corner", backdrop.corner())
                                .put("columns", backdrop.columns())
                                .put("rows", backdrop.rows())
                                .put("wallLines", backdrop.wallLines(), false)));
        return map;
    }

    private static Backdrop backdrop(Values picture, Board board) {
        Keys.only(picture, PICTURE);
        Cell pixels = Keys.pair(picture, "pixels");
        double columns = picture.decimal("columns", board.columns());
        double rows = picture.decimal("rows", board.rows());
        Refusal.unless(
                Math.min(pixels.x(), pixels.y()) > 0 && Math.min(columns, rows) > 0 && Math.max(columns, rows) < 1e6,
                "the picture’s “pixels”, “columns” and “rows” must be above 0 and below a million");
        Point corner = picture.has("corner") ? Keys.point(picture, "corner") : new Point(0, 0);
        return new Backdrop(
                Keys.text(picture, "file"),
                pixels.x(),
                pixels.y(),
                corner,
                columns,
                rows,
                picture.flag("wallLines", false));
    }
}

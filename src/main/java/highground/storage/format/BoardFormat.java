package highground.storage.format;

import highground.board.Backdrop;
import highground.board.Beam;
import highground.board.Board;
import highground.board.Daylight;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.Lighting;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Unit;
import highground.storage.json.Json;
import highground.storage.json.Key;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One floor of a file's "map": the ground, the walls, and the settings that go with them. */
public record BoardFormat(
        @Key(flat = true) Settings settings,
        @Key(flat = true) GroundFormat.Layers ground,
        @Key(flat = true) Walls walls) {
    static BoardFormat of(Board board) {
        return new BoardFormat(Settings.of(board), GroundFormat.layers(board), Walls.of(board.walls()));
    }

    Board board() {
        return settings.on(
                new GroundFormat(ground, settings.picture.isPresent()).board().withWalls(walls.list()));
    }

    public record Walls(
            @Key(always = true, most = Board.MAX_WALLS) List<WallFormat> walls) {
        public static Walls of(List<Wall> walls) {
            return new Walls(Json.map(walls, WallFormat::of));
        }

        public List<Wall> list() {
            return Json.each("walls", walls, WallFormat::wall);
        }
    }

    record WallFormat(Point from, Point to, Wall.Kind kind, String id, Optional<Double> height) {
        static WallFormat of(Wall wall) {
            return new WallFormat(
                    wall.line().from(),
                    wall.line().to(),
                    wall.kind(),
                    wall.id(),
                    Optional.of(wall.height().value()).filter(_ -> wall.hasTop()));
        }

        Wall wall() {
            Refusal.unless(
                    height.stream().allMatch(meters -> meters > 0 && meters <= Wall.TALLEST.value()),
                    "“height” must be above 0, and at most 300");
            return new Wall(
                    new Segment(from, to), kind, id, height.map(Meters::of).orElse(Meters.ENDLESS));
        }
    }

    public record Settings(
            @Key(usual = "1.5", always = true) double metersPerCell,
            Daylight daylight,
            @Key(usual = "bright") Light light,
            @Key(most = Lighting.MOST_LAMPS) List<LampFormat> lamps,
            Optional<Picture> picture) {
        public static Settings of(Board board) {
            return new Settings(
                    board.cellWidth().value(),
                    board.daylight(),
                    board.lighting().light(),
                    Json.map(board.lighting().lamps(), LampFormat::of),
                    board.backdrop().map(Picture::of));
        }

        public Board on(Board board) {
            Meters width = Meters.of(metersPerCell);
            Refusal.unless(
                    Board.SMALLEST_CELL.atMost(width) && width.atMost(Board.LARGEST_CELL),
                    "“metersPerCell” must be from " + Unit.METERS.number(Board.SMALLEST_CELL) + " to "
                            + Unit.METERS.number(Board.LARGEST_CELL));
            return board.withCellWidth(width)
                    .withDaylight(daylight)
                    .withLighting(new Lighting(light, Json.each("lamps", lamps, LampFormat::lamp)))
                    .withBackdrop(picture.map(each -> each.under(board)).orElse(null));
        }
    }

    record LampFormat(
            Point at,
            @Key(flat = true) GlowFormat glow,
            Optional<String> color,
            boolean baked,
            double heading,
            @Key(usual = "360") double angle,
            boolean throughWalls) {
        static LampFormat of(Lamp lamp) {
            Optional<String> color = Optional.of(lamp.color())
                    .filter(rgb -> rgb != Lamp.FLAME)
                    .map(rgb -> String.format(Locale.ROOT, "#%06x", rgb));
            return new LampFormat(
                    lamp.at(),
                    GlowFormat.of(lamp.glow()),
                    color,
                    lamp.baked(),
                    lamp.beam().heading(),
                    lamp.beam().angle(),
                    lamp.beam().throughWalls());
        }

        Lamp lamp() {
            Refusal.unless(
                    color.stream().allMatch(hex -> hex.strip().matches("#?\\p{XDigit}{6}")),
                    "“color” must be written as in “#ffb060”.");
            Refusal.unless(angle > 0 && angle <= 360, "“angle” must be above 0, and at most 360");
            return new Lamp(
                    at,
                    glow.glow(),
                    color.map(hex -> Integer.parseInt(hex.strip().replace("#", ""), 16))
                            .orElse(Lamp.FLAME),
                    baked,
                    new Beam(heading, angle, throughWalls));
        }
    }

    record Picture(
            @Key(required = true) String file,
            Cell pixels,
            @Key(usual = "[0, 0]", always = true) Point corner,
            Optional<Double> columns,
            Optional<Double> rows,
            boolean wallLines) {
        static Picture of(Backdrop art) {
            return new Picture(
                    art.picture(),
                    new Cell(art.pixelWidth(), art.pixelHeight()),
                    art.corner(),
                    Optional.of(art.columns()),
                    Optional.of(art.rows()),
                    art.wallLines());
        }

        Backdrop under(Board board) {
            double across = columns.orElse((double) board.columns());
            double down = rows.orElse((double) board.rows());
            Refusal.unless(
                    Math.min(pixels.x(), pixels.y()) > 0 && Math.min(across, down) > 0 && Math.max(across, down) < 1e6,
                    "the picture’s “pixels”, “columns” and “rows” must be above 0 and below a million");
            return new Backdrop(file, pixels.x(), pixels.y(), corner, across, down, wallLines);
        }
    }
}

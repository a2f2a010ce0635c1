package highground.storage.format;

import com.google.gson.JsonObject;
import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Link;
import highground.board.Terrain;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's "map" as a whole: its own board is floor 0, and it lists the further floors and the links between them. */
public record MapFormat(
        @Key(usual = Floor.GROUND) String name,
        @Key(flat = true) JsonObject board,
        List<FloorFormat> floors,
        List<LinkFormat> links) {
    record FloorFormat(
            @Key(always = true) String name,
            Optional<Double> base,
            @Key(flat = true) JsonObject board) {}

    record LinkFormat(
            Cell from, Cell to, @Key(always = true) Link.Kind kind) {
        static LinkFormat of(Link link) {
            return new LinkFormat(link.from(), link.to(), link.kind());
        }

        Link link() {
            return new Link(from, to, kind);
        }
    }

    /** With every door closed. */
    static Floors read(JsonObject object) {
        MapFormat map = Json.read(object, MapFormat.class);
        Board ground = Json.read(map.board, BoardFormat.class).board();
        Floors.excess(1 + map.floors.size(), ground.block()).ifPresent(Refusal::ifAny);
        List<Board> boards = new ArrayList<>(List.of(ground));
        boards.addAll(Json.each("floors", map.floors, floor -> {
            floor.board
                    .asMap()
                    .putIfAbsent(
                            "metersPerCell", Json.element(ground.cellWidth().value()));
            floor.board.asMap().putIfAbsent("daylight", Json.element(Keys.word(ground.daylight())));
            Board board = Json.read(floor.board, BoardFormat.class).board();
            Refusal.unless(
                    board.block().equals(ground.block()),
                    "the floor has " + board.columns() + " × " + board.rows() + " cells, but the map has "
                            + ground.columns() + " × " + ground.rows());
            Refusal.unless(board.cellWidth().equals(ground.cellWidth()), "“metersPerCell” must be that of the map");
            return board;
        }));
        return map.stacked(boards);
    }

    /** What stands for each floor's board. */
    public List<JsonObject> boards() {
        return Stream.concat(Stream.of(board), floors.stream().map(FloorFormat::board))
                .toList();
    }

    public Floors stacked(List<Board> boards) {
        List<Floor> all = new ArrayList<>(
                List.of(new Floor(fitted(name, Floor.GROUND), Meters.ZERO, Layout.of(boards.getFirst()))));
        for (FloorFormat floor : floors) {
            String own = fitted(floor.name, "Floor " + all.size());
            Meters base = Meters.of(floor.base.orElseThrow(
                    () -> new Refusal("the floor “" + own + "” has no “base”, its height in meters")));
            Refusal.unless(
                    Math.abs(base.ticks()) <= Floor.FARTHEST_BASE.ticks(),
                    "the “base” of “" + own + "” must be within " + Unit.METERS.show(Floor.FARTHEST_BASE) + " of 0");
            all.add(new Floor(own, base, Layout.of(boards.get(all.size()))));
        }
        Floors bare = new Floors(all, List.of());
        Floors linked = bare.withLinks(Json.each("links", links, link -> {
            checkEnd("from", link.from, bare);
            checkEnd("to", link.to, bare);
            Refusal.unless(!link.from.equals(link.to), "“from” and “to” are the same cell");
            return link.link();
        }));
        linked.excess().ifPresent(Refusal::ifAny);
        return linked;
    }

    private static String fitted(String name, String usual) {
        return name.isBlank() ? usual : LongNames.fitted(name).strip();
    }

    private static void checkEnd(String key, Cell end, Floors floors) {
        Refusal.unless(floors.contains(end), "“" + key + "” lies off the map, or on a floor that it does not have");
        Refusal.unless(floors.tile(end).terrain() != Terrain.AIR, "“" + key + "” lies in the air");
    }

    static MapFormat of(Floors floors, IntFunction<Record> boards) {
        List<FloorFormat> further = IntStream.range(1, floors.count())
                .mapToObj(number -> {
                    Floor floor = floors.get(number);
                    JsonObject board = Json.write(boards.apply(number));
                    // Left out, it would be that of floor 0.
                    if (floor.board().daylight() != floors.get(0).board().daylight()) {
                        board.addProperty("daylight", Keys.word(floor.board().daylight()));
                    }
                    return new FloorFormat(
                            floor.name(), Optional.of(floor.base().value()), board);
                })
                .toList();
        return new MapFormat(
                floors.get(0).name(), Json.write(boards.apply(0)), further, Json.map(floors.links(), LinkFormat::of));
    }
}

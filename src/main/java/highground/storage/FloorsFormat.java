package highground.storage;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Link;
import highground.board.Terrain;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's "map" as a whole: its own layers are floor 0, and it lists the further floors and the links between them. */
final class FloorsFormat {
    static final String FLOORS = "floors";
    private static final Set<String> MAP = keys("name", FLOORS, "links");
    private static final Set<String> FLOOR = keys("name", "base");
    private static final Set<String> LINK = Set.of("from", "to", "kind");

    private FloorsFormat() {}

    private static Set<String> keys(String... more) {
        return Stream.concat(BoardFormat.MAP.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
    }

    /** With every door closed. */
    static Floors read(Values map) {
        Keys.only(map, MAP);
        Board ground = BoardFormat.read(map);
        Floors.excess(1 + map.groups(FLOORS).size(), ground.block()).ifPresent(why -> {
            throw new Refusal(why);
        });
        List<Board> boards = new ArrayList<>(List.of(ground));
        Values shared = Values.of("metersPerCell", ground.cellWidth().value())
                .with("daylight", JsonOutput.word(ground.daylight()));
        boards.addAll(Keys.each(map, FLOORS, floor -> {
            Keys.only(floor, FLOOR);
            Board board = BoardFormat.read(shared.with(floor));
            Refusal.unless(
                    board.block().equals(ground.block()),
                    "the floor has " + board.columns() + " × " + board.rows() + " cells, but the map has "
                            + ground.columns() + " × " + ground.rows());
            Refusal.unless(board.cellWidth().equals(ground.cellWidth()), "“metersPerCell” must be that of the map");
            return board;
        }));
        return stacked(map, boards);
    }

    /** Takes a board for each floor, and the rest from the map. */
    static Floors stacked(Values map, List<Board> boards) {
        List<Floor> all =
                new ArrayList<>(List.of(new Floor(name(map, Floor.GROUND), Meters.ZERO, Layout.of(boards.getFirst()))));
        for (Values floor : map.groups(FLOORS)) {
            String name = name(floor, "Floor " + all.size());
            Refusal.unless(floor.has("base"), "the floor “" + name + "” has no “base”, its height in meters");
            Meters base = Meters.of(floor.decimal("base", 0));
            Refusal.unless(
                    Math.abs(base.ticks()) <= Floor.FARTHEST_BASE.ticks(),
                    "the “base” of “" + name + "” must be within " + Floor.FARTHEST_BASE + " of 0");
            all.add(new Floor(name, base, Layout.of(boards.get(all.size()))));
        }
        Floors bare = new Floors(all, List.of());
        Floors floors = bare.withLinks(Keys.each(map, "links", link -> link(link, bare)));
        floors.excess().ifPresent(why -> {
            throw new Refusal(why);
        });
        return floors;
    }

    private static String name(Values floor, String usual) {
        String name = LongNames.fitted(floor.text("name", "")).strip();
        return name.isEmpty() ? usual : name;
    }

    private static Link link(Values link, Floors floors) {
        Keys.only(link, LINK);
        for (String end : List.of("from", "to")) {
            Refusal.unless(
                    floors.contains(Keys.cell(link, end)),
                    "“" + end + "” lies off the map, or on a floor that it does not have");
            Refusal.unless(floors.tile(Keys.cell(link, end)).terrain() != Terrain.AIR, "“" + end + "” lies in the air");
        }
        Refusal.unless(!Keys.cell(link, "from").equals(Keys.cell(link, "to")), "“from” and “to” are the same cell");
        return link(link);
    }

    static Link link(Values link) {
        return new Link(Keys.cell(link, "from"), Keys.cell(link, "to"), Keys.choice(link, "kind", Link.Kind.STAIRS));
    }

    static JsonOutput write(Floors floors) {
        return write(floors, floor -> BoardFormat.write(floors.get(floor).board()));
    }

    /** Takes what to write for the board of each floor. */
    static JsonOutput write(Floors floors, IntFunction<JsonOutput> boards) {
        List<JsonOutput> further = IntStream.range(1, floors.count())
                .mapToObj(number -> {
                    Floor floor = floors.get(number);
                    JsonOutput entry = new JsonOutput()
                            .tall()
                            .put("name", floor.name())
                            .put("base", floor.base().value())
                            .putAll(boards.apply(number));
                    // Left out, it would be that of floor 0.
                    return floor.board().daylight() == floors.get(0).board().daylight()
                            ? entry
                            : entry.put("daylight", floor.board().daylight());
                })
                .toList();
        return new JsonOutput()
                .put("name", floors.get(0).name(), Floor.GROUND)
                .putAll(boards.apply(0))
                .put(FLOORS, further, List.of())
                .putAll(write(floors.links()));
    }

    static JsonOutput write(List<Link> links) {
        return new JsonOutput()
                .put(
                        "links",
                        links.stream()
                                .map(link -> new JsonOutput()
                                        .put("from", link.from())
                                        .put("to", link.to())
                                        .put("kind", link.kind()))
                                .toList(),
                        List.of());
    }
}

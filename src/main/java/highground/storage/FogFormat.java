package highground.storage;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Lighting;
import highground.board.Link;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Fog;
import highground.combat.UnseenEdits;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fog, and the states of doors, both as they are and as the party remembers them. */
final class FogFormat {
    private static final Set<String> FOG = Set.of("mode", "corner", "explored", "remembered", "unseenEdits", "floors");
    private static final Set<String> PART = Set.of("corner", "explored", "remembered", "unseenEdits");
    private static final Set<String> DOOR = Set.of("from", "to", "state", "revealed", "floor");
    private static final Comparator<Point> READING =
            Comparator.comparingDouble(Point::y).thenComparingDouble(Point::x);

    private FogFormat() {}

    static Fog read(Values fog) {
        Keys.only(fog, FOG);
        List<Fog.Part> parts = new ArrayList<>(List.of(part(fog)));
        Refusal.unless(fog.groups("floors").size() < Floors.MOST, "the fog has more floors than any map");
        parts.addAll(Keys.each(fog, "floors", floor -> {
            Keys.only(floor, PART);
            return part(floor);
        }));
        return new Fog(Keys.choice(fog, "mode", Fog.Mode.NONE), parts);
    }

    private static Fog.Part part(Values fog) {
        return new Fog.Part(explored(fog), doors(fog, "remembered", 0), unseen(fog.group("unseenEdits")));
    }

    private static UnseenEdits unseen(Values edits) {
        Values removed = edits.group("removed");
        Values added = edits.group("added");
        return new UnseenEdits(
                edits.groups("ground").stream()
                        .collect(Collectors.toMap(
                                old -> new Tile(
                                        Keys.choice(old, "material", Material.NONE),
                                        Keys.choice(old, "terrain", Terrain.OPEN),
                                        Keys.choice(old, "prop", Prop.NONE),
                                        Keys.number(old, "halfMeters", 0, -Tile.MAX_LEVEL, Tile.MAX_LEVEL)),
                                FogFormat::explored,
                                CellSet::plus)),
                new UnseenEdits.Change<>(BoardFormat.walls(removed), BoardFormat.walls(added)),
                new UnseenEdits.Change<>(
                        LightFormat.lighting(removed).lamps(),
                        LightFormat.lighting(added).lamps()),
                new UnseenEdits.Change<>(
                        Keys.each(removed, "links", FloorsFormat::link),
                        Keys.each(added, "links", FloorsFormat::link)));
    }

    private static JsonOutput write(UnseenEdits edits) {
        return new JsonOutput()
                .put(
                        "ground",
                        edits.tiles().entrySet().stream()
                                .sorted(Comparator.comparing(old -> old.getKey().toString()))
                                .map(old -> write(old.getValue())
                                        .put("material", old.getKey().material())
                                        .put("terrain", old.getKey().terrain())
                                        .put("prop", old.getKey().prop())
                                        .put("halfMeters", old.getKey().ground()))
                                .toList())
                .put(
                        "removed",
                        things(
                                edits.walls().removed(),
                                edits.lamps().removed(),
                                edits.links().removed()))
                .put(
                        "added",
                        things(
                                edits.walls().added(),
                                edits.lamps().added(),
                                edits.links().added()));
    }

    private static JsonOutput things(List<Wall> walls, List<Lamp> lamps, List<Link> links) {
        return BoardFormat.walls(walls)
                .putAll(LightFormat.write(Lighting.DAY.withLamps(lamps)))
                .putAll(FloorsFormat.write(links));
    }

    private static CellSet explored(Values fog) {
        Cell corner = fog.has("corner") ? Keys.pair(fog, "corner") : new Cell(0, 0);
        List<String> rows = fog.texts("explored");
        int columns = rows.stream().mapToInt(String::length).max().orElse(0);
        Refusal.unless(Math.max(columns, rows.size()) <= 2 * Board.MAX_SIDE, "“explored” is larger than any map");
        Refusal.unless(
                rows.stream()
                        .allMatch(row -> row.replace("x", "").replace(".", "").isEmpty()),
                "the rows of “explored” may hold only x and .");
        return CellSet.where(
                new Block(corner.x(), corner.y(), columns, rows.size()),
                (x, y) -> rows.get(y - corner.y()).startsWith("x", x - corner.x()));
    }

    static JsonOutput write(Fog fog) {
        return new JsonOutput()
                .put("mode", fog.mode())
                .putAll(write(fog.part(0)))
                .put(
                        "floors",
                        fog.parts().stream()
                                .skip(1)
                                .map(part -> write(part).tall())
                                .toList(),
                        List.of());
    }

    private static JsonOutput write(Fog.Part fog) {
        JsonOutput part = write(fog.explored()).put("remembered", write(fog.remembered()), List.of());
        return fog.unseen().equals(UnseenEdits.NONE) ? part : part.put("unseenEdits", write(fog.unseen()));
    }

    private static JsonOutput write(CellSet cells) {
        Block block = cells.block();
        List<String> rows = new ArrayList<>();
        for (int y = block.y(); y < block.bottom(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = block.x(); x < block.right(); x++) {
                row.append(cells.contains(x, y) ? 'x' : '.');
            }
            rows.add(row.toString());
        }
        return new JsonOutput()
                .put("corner", new Cell(block.x(), block.y()), new Cell(0, 0))
                .put("explored", rows, List.of());
    }

    /** Gives each floor the doors that the file lists for it. */
    static Floors withDoors(Floors closed, Values file) {
        Keys.each(file, "doors", door -> Keys.number(door, "floor", 0, 0, closed.count() - 1));
        return new Floors(
                IntStream.range(0, closed.count())
                        .mapToObj(floor -> closed.get(floor)
                                .withLayout(new Layout(closed.get(floor).board(), doors(file, "doors", floor))))
                        .toList(),
                closed.links());
    }

    static List<JsonOutput> doorsOf(Floors floors) {
        return IntStream.range(0, floors.count())
                .boxed()
                .flatMap(floor ->
                        write(floors.get(floor).layout().doors()).stream().map(door -> door.put("floor", floor, 0)))
                .toList();
    }

    private static Doors doors(Values holder, String key, int floor) {
        Map<Segment, Doors.State> states = new HashMap<>();
        Set<Segment> revealed = new HashSet<>();
        for (Values door : holder.groups(key)) {
            Keys.only(door, DOOR);
            if (door.number("floor", 0) != floor) {
                continue;
            }
            Doors.State state = Keys.choice(door, "state", Doors.State.CLOSED);
            if (state != Doors.State.CLOSED) {
                states.put(Keys.segment(door), state);
            }
            if (door.flag("revealed", false)) {
                revealed.add(Keys.segment(door));
            }
        }
        return new Doors(states, revealed);
    }

    static List<JsonOutput> write(Doors doors) {
        return Stream.concat(doors.states().keySet().stream(), doors.revealed().stream())
                .distinct()
                .sorted(Comparator.comparing(Segment::from, READING).thenComparing(Segment::to, READING))
                .map(door -> BoardFormat.line(door)
                        .put("state", doors.state(door))
                        .put("revealed", doors.revealed().contains(door), false))
                .toList();
    }
}

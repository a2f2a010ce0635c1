package highground.storage;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Layout;
import highground.combat.Fog;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fog, and the states of doors, both as they are and as the party remembers them. */
final class FogFormat {
    private static final Set<String> FOG = Set.of("mode", "corner", "explored", "remembered", "floors");
    private static final Set<String> PART = Set.of("corner", "explored", "remembered");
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
        Cell corner = fog.has("corner") ? Keys.pair(fog, "corner") : new Cell(0, 0);
        List<String> rows = fog.texts("explored");
        int columns = rows.stream().mapToInt(String::length).max().orElse(0);
        Refusal.unless(Math.max(columns, rows.size()) <= 2 * Board.MAX_SIDE, "“explored” is larger than any map");
        Refusal.unless(
                rows.stream()
                        .allMatch(row -> row.replace("x", "").replace(".", "").isEmpty()),
                "the rows of “explored” may hold only x and .");
        CellSet explored = CellSet.where(
                new Block(corner.x(), corner.y(), columns, rows.size()),
                (x, y) -> rows.get(y - corner.y()).startsWith("x", x - corner.x()));
        return new Fog.Part(explored, doors(fog, "remembered", 0));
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
        Block block = fog.explored().block();
        List<String> rows = new ArrayList<>();
        for (int y = block.y(); y < block.bottom(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = block.x(); x < block.right(); x++) {
                row.append(fog.explored().contains(x, y) ? 'x' : '.');
            }
            rows.add(row.toString());
        }
        return new JsonOutput()
                .put("corner", new Cell(block.x(), block.y()), new Cell(0, 0))
                .put("explored", rows, List.of())
                .put("remembered", write(fog.remembered()), List.of());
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

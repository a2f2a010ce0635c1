package highground.combat.seen;

import highground.board.Doors;
import highground.board.Layout;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.sight.LightMap;
import highground.sight.WallFaces;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How much of the map the players have been shown. What names no floor is about floor 0.
 *
 * @param parts one for each floor, up to the last of which anything is known
 * @param light in what the players know, by floor: the light that they see of lamps which the party does not carry. Else empty.
 */
public record Fog(Mode mode, List<Part> parts, List<LightMap> light) {
    public static final Fog NONE = new Fog(Mode.NONE, List.of());

    /**
     * One floor's.
     *
     * @param explored the cells that were seen or brushed clear
     * @param remembered the doors as the party last saw them
     */
    public record Part(CellSet explored, Doors remembered, UnseenEdits unseen) {
        public static final Part NONE = new Part(CellSet.NONE, Doors.CLOSED);

        public Part(CellSet explored, Doors remembered) {
            this(explored, remembered, UnseenEdits.NONE);
        }
    }

    public enum Mode {
        NONE,
        /** The GM brushes it away. */
        BRUSH,
        /** The party's own sight lifts it. */
        SIGHT
    }

    public Fog {
        while (!parts.isEmpty() && parts.getLast().equals(Part.NONE)) {
            parts = parts.subList(0, parts.size() - 1);
        }
        parts = List.copyOf(parts);
    }

    public Fog(Mode mode, List<Part> parts) {
        this(mode, parts, List.of());
    }

    public Fog(Mode mode, CellSet explored, Doors remembered) {
        this(mode, List.of(new Part(explored, remembered)));
    }

    public Part part(int floor) {
        return floor >= 0 && floor < parts.size() ? parts.get(floor) : Part.NONE;
    }

    public CellSet explored() {
        return part(0).explored();
    }

    public Doors remembered() {
        return part(0).remembered();
    }

    /** That of one floor, as if the map had no other. */
    public Fog on(int floor) {
        return new Fog(mode, List.of(part(floor)));
    }

    /** Puts back what {@link #on} gave. */
    public Fog with(int floor, Fog alone) {
        return with(floor, alone.part(0));
    }

    private Fog with(int floor, Part next) {
        return new Fog(
                mode,
                IntStream.range(0, Math.max(floor + 1, parts.size()))
                        .mapToObj(each -> each == floor ? next : part(each))
                        .toList(),
                light);
    }

    public Fog withLight(List<LightMap> next) {
        return new Fog(mode, parts, next);
    }

    public boolean shows(Cell cell) {
        return mode == Mode.NONE || part(cell.floor()).explored().contains(cell);
    }

    public Fog withExplored(CellSet next) {
        return with(0, new Part(next, remembered(), part(0).unseen));
    }

    public Fog withRemembered(Doors next) {
        return with(0, new Part(explored(), next, part(0).unseen));
    }

    Fog withUnseen(int floor, UnseenEdits next) {
        return with(floor, new Part(part(floor).explored, part(floor).remembered, next));
    }

    /** Notes how the doors stand that these cells show. Nobody sees that one is locked. */
    public Fog rememberingDoors(Layout layout, CellSet seen) {
        Doors doors = layout.doors();
        Doors next = remembered();
        Block near = seen.block().grown(2);
        for (Segment door :
                doorsUnlike(doors, remembered(), door -> door.block().overlaps(near))) {
            if (WallFaces.showDoor(layout.board(), seen, door)) {
                next = next.with(door, doors.state(door) == Doors.State.OPEN ? Doors.State.OPEN : Doors.State.CLOSED)
                        .withRevealed(door, doors.revealed().contains(door));
            }
        }
        return withRemembered(next);
    }

    /** The doors that look different in the two: open in only one, or found in only one. */
    public static List<Segment> doorsUnlike(Doors one, Doors other) {
        return doorsUnlike(one, other, _ -> true);
    }

    private static List<Segment> doorsUnlike(Doors one, Doors other, Predicate<Segment> among) {
        return Stream.of(one.states().keySet(), one.revealed(), other.states().keySet(), other.revealed())
                .flatMap(Set::stream)
                .filter(among)
                .filter(door -> (one.state(door) == Doors.State.OPEN) != (other.state(door) == Doors.State.OPEN)
                        || one.revealed().contains(door) != other.revealed().contains(door))
                .distinct()
                .toList();
    }
}

package highground.combat;

import highground.board.Doors;
import highground.board.Layout;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.sight.WallFaces;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How much of the map the players have been shown.
 *
 * @param explored the cells that were seen or brushed clear
 * @param remembered the doors as the party last saw them
 */
public record Fog(Mode mode, CellSet explored, Doors remembered) {
    public static final Fog NONE = new Fog(Mode.NONE, CellSet.NONE, Doors.CLOSED);

    public enum Mode {
        NONE,
        /** The GM brushes it away. */
        BRUSH,
        /** The party's own sight lifts it. */
        SIGHT
    }

    public boolean shows(Cell cell) {
        return mode == Mode.NONE || explored.contains(cell);
    }

    public Fog withExplored(CellSet next) {
        return new Fog(mode, next, remembered);
    }

    /** Notes how the doors stand that these cells show. Nobody sees that one is locked. */
    public Fog rememberingDoors(Layout layout, CellSet seen) {
        Doors doors = layout.doors();
        Doors next = remembered;
        for (Segment door : doorsUnlike(doors, remembered)) {
            if (WallFaces.showDoor(layout.board(), seen, door)) {
                next = next.with(door, doors.state(door) == Doors.State.OPEN ? Doors.State.OPEN : Doors.State.CLOSED)
                        .withRevealed(door, doors.revealed().contains(door));
            }
        }
        return new Fog(mode, explored, next);
    }

    /** The doors that look different in the two: open in only one, or found in only one. */
    public static List<Segment> doorsUnlike(Doors one, Doors other) {
        return Stream.of(one.states().keySet(), one.revealed(), other.states().keySet(), other.revealed())
                .flatMap(Set::stream)
                .filter(door -> (one.state(door) == Doors.State.OPEN) != (other.state(door) == Doors.State.OPEN)
                        || one.revealed().contains(door) != other.revealed().contains(door))
                .distinct()
                .toList();
    }
}

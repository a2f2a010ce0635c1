package highground.seats;

import highground.combat.Command;
import highground.combat.Encounter;

/** The encounter itself, for the panels that prepare it: the editor, sheets, the roster, fog and house rules. */
public interface EncounterEditor {
    /** As the seat knows it. */
    Encounter encounter();

    /** Gives a command, with the seat's permissions. If it is refused, the seat is told why and the answer is false. */
    boolean send(Command command);

    /** The floor that the seat's screen shows. */
    default int floor() {
        return 0;
    }

    default void showFloor(int floor) {}

    /** The shown floor as a map of its own, for tools that know of only one. */
    default EncounterEditor onShownFloor() {
        return new FloorEditor(this, floor());
    }
}

package highground.combat.commands;

import highground.board.Doors;
import highground.combat.Event;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.geometry.Segment;
import java.util.List;

/** Works a door by its handle, which a lock withstands. */
public record TryDoor(Segment door, boolean open) implements FloorCommand {
    @Override
    public void apply(Play play) {
        if (play.encounter().layout().doors().state(door) == Doors.State.LOCKED) {
            // Trying the handle is how the players find out, so this is no refusal.
            play.tell(Event.of(Event.Kind.DOOR, "The door is locked")
                    .withRoute(List.of(door.at(0.5).cell())));
        } else {
            new SetDoor(door, open ? Doors.State.OPEN : Doors.State.CLOSED).apply(play);
        }
    }
}

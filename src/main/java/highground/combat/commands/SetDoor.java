package highground.combat.commands;

import highground.board.Doors;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Segment;
import java.util.List;

/** Opens, closes or locks a door, whatever its lock. Opening a secret door reveals it. */
public record SetDoor(Segment door, Doors.State state) implements FloorCommand {
    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Wall wall = encounter.board().wallsNear(door.block()).stream()
                .filter(near -> near.isDoor() && near.line().equals(door))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no door there."));
        Doors doors = encounter.layout().doors();
        Doors.State was = doors.state(door);
        List<Cell> where = List.of(door.at(0.5).cell());

        doors = doors.with(door, state);
        if (state == Doors.State.OPEN && wall.kind() == Wall.Kind.SECRET) {
            doors = doors.withRevealed(door, true);
        }
        play.set(encounter.withArena(encounter.arena().patched(new Layout(encounter.board(), doors), door.block())));
        if (state == Doors.State.OPEN || was == Doors.State.OPEN) {
            play.tell(Event.of(Event.Kind.DOOR, state == Doors.State.OPEN ? "A door opens" : "A door closes")
                    .withRoute(where));
        } else {
            String deed = state == Doors.State.LOCKED ? " locks a door" : " unlocks a door";
            play.tell(Event.of(Event.Kind.OVERRULE, "The " + encounter.gmTitle() + deed)
                    .forGm());
        }
    }
}

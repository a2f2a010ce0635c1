package highground.combat.secrets;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.Segment;
import highground.sight.WallFaces;

/** Shows the players a secret door, or has them take it for a wall again, which also closes it. */
public record RevealDoor(Segment door, boolean found) implements FloorCommand {
    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Board board = encounter.board();
        Refusal.unless(board.hasSecretDoor(door), "There is no secret door there.");
        Fog fog = encounter.fog();
        play.set(encounter
                .withArena(encounter
                        .arena()
                        .patched(new Layout(board, changed(encounter.layout().doors())), door.block()))
                .withFog(fog.withRemembered(changed(fog.remembered()))));
        if (!found) {
            play.tell(Event.of(Event.Kind.OVERRULE, "A door is secret again").forGm());
            return;
        }
        Event event = Event.of(Event.Kind.ACTION, "A secret door is found");
        boolean onTheirMap = fog.mode() == Fog.Mode.NONE || WallFaces.showDoor(board, fog.explored(), door);
        play.tell(onTheirMap ? event : event.forGm());
    }

    private Doors changed(Doors doors) {
        Doors next = doors.withRevealed(door, found);
        return found || doors.state(door) != Doors.State.OPEN ? next : next.with(door, Doors.State.CLOSED);
    }
}

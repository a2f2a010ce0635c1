package highground.combat.edits;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Fog;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;

/** Puts an edited board into play. */
final class Rebuild {
    static final String OFF_THE_MAP = "That is off the map.";

    private Rebuild() {}

    /** For a board of the same size and scale, which differs only within the block. */
    static void within(Play play, Board next, Block changed, String caption) {
        Encounter encounter = play.encounter();
        Refusal.unless(!next.equals(encounter.board()), "That changes nothing here.");
        Layout layout = new Layout(next, hanging(encounter.layout().doors(), next));
        finish(play, encounter.withArena(encounter.arena().patched(layout, changed.within(next.block()))), caption);
    }

    static void whole(Play play, Board next, String caption) {
        Encounter encounter = play.encounter();
        Refusal.unless(!next.equals(encounter.board()), "The map is like that already.");
        finish(
                play,
                encounter.withLayout(new Layout(next, hanging(encounter.layout().doors(), next))),
                caption);
    }

    static void tell(Play play, String caption) {
        play.tell(Event.of(Event.Kind.EDIT, caption).forGm());
    }

    private static void finish(Play play, Encounter next, String caption) {
        Fog fog = next.fog();
        Doors remembered = hanging(fog.remembered(), next.board());
        play.set(
                remembered.equals(fog.remembered())
                        ? next
                        : next.withFog(new Fog(fog.mode(), fog.explored(), remembered)));
        tell(play, caption);
    }

    private static Doors hanging(Doors doors, Board board) {
        return doors.equals(Doors.CLOSED) ? doors : doors.on(board);
    }
}

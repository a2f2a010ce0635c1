package highground.combat.edits;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.Block;
import java.util.function.UnaryOperator;

/** Replaces the encounter's board with an edited one. */
final class BoardEdits {
    static final String OFF_THE_MAP = "That is off the map.";

    private BoardEdits() {}

    /** For a board of the same size and scale, which differs only within the block. */
    static void within(Play play, Board next, Block changed, String caption) {
        Encounter encounter = play.encounter();
        Refusal.unless(!next.equals(encounter.board()), "That changes nothing here.");
        Layout layout = new Layout(next, hanging(encounter.layout().doors(), next));
        finish(play, encounter.withArena(encounter.arena().patched(layout, changed.within(next.block()))), caption);
    }

    /** Changes every floor alike. */
    static void whole(Play play, UnaryOperator<Board> change, String caption) {
        Encounter encounter = play.encounter();
        Floors floors = encounter.floors();
        Fog fog = encounter.fog();
        for (int floor = 0; floor < floors.count(); floor++) {
            Board next = change.apply(floors.get(floor).board());
            floors = floors.with(
                    floor, new Layout(next, hanging(floors.get(floor).layout().doors(), next)));
            Fog.Part part = fog.part(floor);
            fog = fog.with(
                    floor, new Fog(fog.mode(), part.explored().within(next.block()), hanging(part.remembered(), next)));
        }
        Refusal.unless(!floors.equals(encounter.floors()), "The map is like that already.");
        play.set(encounter.withFloors(floors).withFog(fog));
        play.edited(caption);
    }

    private static void finish(Play play, Encounter next, String caption) {
        Fog fog = next.fog();
        Doors remembered = hanging(fog.remembered(), next.board());
        play.set(remembered.equals(fog.remembered()) ? next : next.withFog(fog.withRemembered(remembered)));
        play.edited(caption);
    }

    private static Doors hanging(Doors doors, Board board) {
        return doors.equals(Doors.CLOSED) ? doors : doors.on(board);
    }
}

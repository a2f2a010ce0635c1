package highground.combat.edits;

import highground.board.Floor;
import highground.board.Floors;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import java.util.List;

/** Has a floor change places with the one above it, or below. */
public record SwapFloors(int floor, boolean up) implements Command {
    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        Floor moved = FloorEdits.existing(floors, floor);
        List<Integer> beyond = up ? floors.above(floor) : floors.below(floor);
        Refusal.unless(
                !beyond.isEmpty(), "“" + moved.name() + "” is the " + (up ? "highest" : "lowest") + " floor already.");
        Floor other = floors.get(beyond.getFirst());
        Refusal.unless(
                !other.base().equals(moved.base()),
                "“" + other.name() + "” lies at the same height. Give one of them another.");
        FloorEdits.restack(
                play,
                floors.with(floor, moved.withBase(other.base())).with(beyond.getFirst(), other.withBase(moved.base())),
                cell -> cell);
        play.edited("Moved “" + moved.name() + "” " + (up ? "above" : "below") + " “" + other.name() + "”");
    }
}

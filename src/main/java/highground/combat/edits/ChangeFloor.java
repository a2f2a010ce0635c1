package highground.combat.edits;

import highground.board.Floor;
import highground.board.Floors;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.geometry.Meters;

/** Renames a floor, or sets its height above floor 0. */
public record ChangeFloor(int floor, String name, Meters base) implements Command {
    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        Floor old = FloorEdits.existing(floors, floor);
        Refusal.unless(!name.isBlank(), "A floor needs a name.");
        Refusal.unless(
                name.length() <= Field.LONGEST_TEXT, "A name can have at most " + Field.LONGEST_TEXT + " characters.");
        Floor next = old.withName(name.strip()).withBase(base);
        Refusal.unless(!next.equals(old), "That changes nothing here.");
        FloorEdits.restack(play, floors.with(floor, next), cell -> cell);
        play.edited(
                base.equals(old.base())
                        ? "Named a floor “" + next.name() + "”"
                        : "Put “" + next.name() + "” at "
                                + play.encounter().unit().show(base));
    }
}

package highground.combat.edits;

import highground.board.Mark;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.lists.Lists;

/** Leaves a ruler, template or sketch on the map for the whole table. */
public record AddMark(Mark mark) implements Command {
    public static final int MOST = 200;

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Refusal.unless(encounter.floors().has(mark.floor()), BoardEdits.OFF_THE_MAP);
        Refusal.unless(
                mark.points().stream().distinct().count() > 1, "Drag to draw a " + MapWords.of(mark.shape()) + ".");
        Refusal.unless(
                mark.points().stream().map(Point::cell).anyMatch(encounter.board()::contains), BoardEdits.OFF_THE_MAP);
        Refusal.unless(encounter.marks().size() < MOST, "A map holds at most " + MOST + " marks. Clear them first.");
        play.set(encounter.withMarks(Lists.plus(encounter.marks(), mark)));
        play.edited("Drew a " + MapWords.of(mark.shape()));
    }
}

package highground.rules.cinematic;

import highground.combat.figure.Figure;
import highground.rules.cinematic.sheet.Sheet;
import java.util.List;

/** What becomes of a figure between encounters. */
final class Downtime {
    private Downtime() {}

    /** On the way, it has time to get up and to pick up its weapons. */
    static Figure carried(Fighter fighter) {
        return fighter.with(afterTheFight(fighter.state()));
    }

    static Figure rested(Fighter fighter) {
        if (fighter.is(Status.DEAD)) {
            return fighter.figure();
        }
        FigureState state = afterTheFight(fighter.state())
                .without(Status.UNCONSCIOUS)
                .withWounds(0)
                .withDrawn(0)
                .withGathered(0);
        return fighter.with(state).withSheet(fighter.figure().sheet().without(Sheet.LIFE.key()));
    }

    private static FigureState afterTheFight(FigureState state) {
        return state.onNewTurn()
                .withoutProgress()
                .without(Status.HELD)
                .without(Status.KNOCKED_DOWN)
                .withBonuses(List.of())
                .withDropped(List.of())
                .withUnpacked(List.of())
                .withWielded("");
    }
}

package highground.tactics;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.movement.Route;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One figure's turn, as it is meant to go.
 *
 * @param way every move of it, joined
 * @param after the figure where it ends up
 * @param wording is put off, since nobody reads the plans of a simulated fight
 */
public record Plan(Figure after, List<Step> steps, Route way, Optional<Blow> blow, Supplier<String> wording) {
    /**
     * What the turn is spent on.
     *
     * @param target an id; of an area, whoever is nearest to its aim
     */
    public record Blow(Action action, String target, String with) {}

    /**
     * One command of it.
     *
     * @param needs the figures, as they must still stand for it to make sense
     */
    public record Step(Command command, List<Figure> needs) {
        boolean stillFits(Encounter now) {
            return needs.stream()
                    .allMatch(was -> now.find(was.id())
                            .filter(is -> is.at().equals(was.at())
                                    && is.elevation().equals(was.elevation())
                                    && is.isOut() == was.isOut())
                            .isPresent());
        }
    }

    /** "Round the crate to Ana’s back: 80%". */
    public String why() {
        return wording.get();
    }

    public String who() {
        return after.id();
    }
}

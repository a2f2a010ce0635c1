package highground.rules.countdown;

import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The conditions that stop their bearer from acting and defending (V13). */
final class StoppingConditions {
    /** The names of those that the Storyteller marked so, in a figure's state. */
    private static final String KEY = "stoppedBy";

    private StoppingConditions() {}

    /** A stake stops its bearer however it was marked. */
    static boolean always(String condition) {
        return condition.strip().equalsIgnoreCase("Staked");
    }

    /** The condition that stops the figure, if one does. */
    static Optional<String> on(Figure figure) {
        return figure.conditions().stream()
                .map(Condition::name)
                .filter(name -> always(name) || figure.state().texts(KEY).contains(name))
                .findFirst();
    }

    static Figure marked(Figure figure, String condition, boolean stops) {
        Stream<String> others = figure.state().texts(KEY).stream().filter(name -> !name.equals(condition));
        return written(figure, stops && !always(condition) ? Stream.concat(others, Stream.of(condition)) : others);
    }

    /** Forgets those that have ended, so that a later one of the same name starts afresh. */
    static Figure tidied(Figure figure) {
        return figure.state().has(KEY) ? written(figure, figure.state().texts(KEY).stream()) : figure;
    }

    private static Figure written(Figure figure, Stream<String> names) {
        List<String> borne = names.filter(name ->
                        figure.conditions().stream().map(Condition::name).anyMatch(name::equals))
                .toList();
        return figure.withState(
                borne.isEmpty() ? figure.state().without(KEY) : figure.state().with(KEY, borne));
    }
}

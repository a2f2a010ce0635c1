package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.OpenQuestion;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The cards that must be answered before play goes on, oldest first. They are kept with the fight: each as its action's
 * values, with the next one inside it.
 */
public final class Questions {
    private static final String FIRST = "offer";
    private static final String NEXT = "then";

    /** Says which action is asked about. Without it, it is the GM's {@link Action#HARM}. */
    private static final String ASKS = "asks";

    private Questions() {}

    public static Optional<OpenQuestion> first(Encounter encounter) {
        Values stored = encounter.fight().group(FIRST);
        if (stored.entries().isEmpty()) {
            return Optional.empty();
        }
        Values asks = stored.group(ASKS);
        Action action = new Action(
                asks.text("action", Action.HARM),
                asks.text("who", ""),
                stored.without(NEXT).without(ASKS));
        return Optional.of(new OpenQuestion(action, action.who(), Values.NONE));
    }

    /** Whoever takes the action decides, or else the GM. Taking it with the values that it has is the usual answer. */
    public static void ask(Play play, Action action) {
        Values stored = action.id().equals(Action.HARM) && action.who().isEmpty()
                ? action.values()
                : action.values().with(ASKS, Values.of("action", action.id()).with("who", action.who()));
        store(play, queued(play.encounter().fight().group(FIRST), stored));
    }

    private static Values queued(Values first, Values last) {
        return first.equals(Values.NONE) ? last : first.with(NEXT, queued(first.group(NEXT), last));
    }

    /** Closes the first question, and refuses an action that was not asked about. */
    public static void answer(Play play, Action action) {
        Refusal.unless(
                first(play.encounter())
                        .filter(open -> open.isAnsweredBy(action))
                        .isPresent(),
                "Nobody was asked for that.");
        answered(play);
    }

    /** Closes the first question. */
    public static void answered(Play play) {
        store(play, play.encounter().fight().group(FIRST).group(NEXT));
    }

    private static void store(Play play, Values first) {
        play.set(play.encounter().withFight(play.encounter().fight().with(FIRST, first, Values.NONE)));
    }

    /** Drops questions about figures that have left the map. */
    static void dropOrphans(Play play) {
        while (first(play.encounter())
                .filter(open -> !isAmong(open.action(), play.encounter()))
                .isPresent()) {
            answered(play);
        }
    }

    private static boolean isAmong(Action action, Encounter encounter) {
        return Stream.concat(Stream.of(action.who(), action.target()), action.values().texts(Action.TARGETS).stream())
                .allMatch(id -> id.isEmpty() || encounter.find(id).isPresent());
    }

    /** The players know only of the first, and only if they see all whom it is about. */
    static Values known(Encounter visible) {
        boolean seen =
                first(visible).filter(open -> isAmong(open.action(), visible)).isPresent();
        return visible.fight()
                .with(FIRST, seen ? visible.fight().group(FIRST).without(NEXT) : Values.NONE, Values.NONE);
    }
}

package highground.combat;

import highground.dice.Dice;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One command being resolved: the state so far, what has happened, and the dice. It is dropped on a refusal. */
public final class Play {
    private final List<Event> events = new ArrayList<>();
    private final Deque<Integer> faces = new ArrayDeque<>();
    private final List<Action> followUps = new ArrayList<>();
    private Thrown thrown = Thrown.BY_APP;
    private Encounter encounter;
    private Values report = Values.NONE;
    private boolean rolled;

    /** Unwinds an action that cannot go on without a real die. */
    private static final class DieWanted extends RuntimeException {
        private final String prompt;
        private final String needs;
        private final String who;

        DieWanted(String prompt, String needs, String who) {
            super(prompt, null, false, false);
            this.prompt = prompt;
            this.needs = needs;
            this.who = who;
        }
    }

    public Play(Encounter encounter) {
        this.encounter = encounter;
    }

    public Encounter encounter() {
        return encounter;
    }

    public Figure figure(String id) {
        return encounter.figure(id);
    }

    public void set(Encounter next) {
        encounter = next;
    }

    public void set(Figure figure) {
        encounter = encounter.with(figure);
    }

    public void tell(Event event) {
        events.add(event);
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public void report(Values more) {
        report = report.with(more);
    }

    /** Has an action resolved right after the present one, which stands and is told even if that must wait for a die. */
    public void then(Action next) {
        followUps.add(next);
    }

    /** Has the ruleset resolve the action, and what follows from it, until a real die is wanted. */
    public void take(Action action, Thrown thrown) {
        thrown.faces().forEach(Play::checkFace);
        resolve(List.of(action), thrown);
    }

    /** Goes on with what waits for a real die. With no face, the app rolls that one. */
    public void giveDie(OptionalInt face) {
        AwaitedDie awaited = encounter.awaited().orElseThrow(() -> new Refusal("No die is wanted."));
        face.ifPresent(Play::checkFace);
        encounter = encounter.withAwaited(Optional.empty());
        resolve(
                Stream.concat(Stream.of(awaited.action()), awaited.then().stream())
                        .toList(),
                new Thrown(awaited.faces(), Thrown.Rest.ASK, awaited.only()).plus(face.orElse(Thrown.LEFT_TO_APP)));
    }

    private static void checkFace(int face) {
        Refusal.unless(face >= 1 && face <= Dice.SIDES, "A die shows 1 to " + Dice.SIDES + ", not " + face + ".");
    }

    private void resolve(List<Action> actions, Thrown thrown) {
        faces.addAll(thrown.faces());
        this.thrown = thrown;
        Deque<Action> queue = new ArrayDeque<>(actions);
        while (!queue.isEmpty()) {
            Action action = queue.removeFirst();
            Encounter before = encounter;
            Values reported = report;
            int told = events.size();
            List<Integer> given = List.copyOf(faces);
            followUps.clear();
            try {
                encounter.rules().act(this, action);
            } catch (DieWanted wanted) {
                events.subList(told, events.size()).clear();
                report = reported;
                encounter = before.withAwaited(Optional.of(new AwaitedDie(
                        action, given, wanted.prompt, wanted.needs, wanted.who, thrown.only(), List.copyOf(queue))));
                return;
            }
            followUps.reversed().forEach(queue::addFirst);
        }
    }

    /**
     * One d10.
     *
     * @param purpose completes "Ana's …": "attack", "roll to stay conscious"
     * @param needs goes on from there: "needs 6 or more"
     * @param ownDice false for a goon, who uses the app's dice even when the heroes roll real ones
     */
    public int roll(Figure who, String purpose, Supplier<String> needs, boolean ownDice) {
        rolled = true;
        boolean real = ownDice && thrown.isOwnFor(who.id());
        if (!faces.isEmpty() && (real || thrown.rest() == Thrown.Rest.SCRIPTED)) {
            int face = faces.removeFirst();
            if (face != Thrown.LEFT_TO_APP) {
                return face;
            }
        } else if (real && thrown.rest() == Thrown.Rest.ASK) {
            throw new DieWanted(who.name() + "’s " + purpose, needs.get(), who.id());
        }
        Dice dice = encounter.dice();
        encounter = encounter.withDice(dice.next());
        return dice.face();
    }

    /** Counts down the GM's conditions on a figure whose turn is over. */
    public void wearOffConditions(String id) {
        Figure figure = figure(id);
        List<Condition> lasting = new ArrayList<>();
        for (Condition condition : figure.conditions()) {
            if (condition.rounds() == 1) {
                tell(Event.of(Event.Kind.ACTION, condition.name() + " ends for " + figure.name(), figure));
            } else {
                lasting.add(new Condition(condition.name(), Math.max(0, condition.rounds() - 1), condition.modifier()));
            }
        }
        set(figure.withConditions(lasting));
    }

    Outcome.Accepted accepted(List<Event> told) {
        return new Outcome.Accepted(encounter, told, report, rolled);
    }
}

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

/** One command being resolved: the state so far, what has happened, and the dice. It is dropped on a refusal. */
public final class Play {
    private final List<Event> events = new ArrayList<>();
    private final Deque<Integer> faces = new ArrayDeque<>();
    private Thrown thrown = Thrown.BY_APP;
    private Encounter encounter;
    private Values report = Values.NONE;
    private boolean rolled;

    /** Unwinds an action that cannot go on without a real die. */
    private static final class DieWanted extends RuntimeException {
        private final String prompt;
        private final String who;

        DieWanted(String prompt, String who) {
            super(prompt, null, false, false);
            this.prompt = prompt;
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

    /** Has the ruleset resolve the action. If a real die is wanted, nothing happens but that the state awaits it. */
    public void take(Action action, Thrown thrown) {
        for (int face : thrown.faces()) {
            Refusal.unless(face >= 1 && face <= Dice.SIDES, "A die shows 1 to " + Dice.SIDES + ", not " + face + ".");
        }
        Encounter before = encounter;
        int told = events.size();
        faces.addAll(thrown.faces());
        this.thrown = thrown;
        try {
            encounter.rules().act(this, action);
        } catch (DieWanted wanted) {
            events.subList(told, events.size()).clear();
            report = Values.NONE;
            encounter = before.withAwaited(
                    Optional.of(new AwaitedDie(action, thrown.faces(), wanted.prompt, wanted.who, thrown.only())));
        }
    }

    /**
     * One d10.
     *
     * @param purpose completes "Ana's …": "attack", "roll to stay conscious"
     * @param ownDice false for a goon, who uses the app's dice even when the heroes roll real ones
     */
    public int roll(Figure who, String purpose, boolean ownDice) {
        rolled = true;
        boolean real = ownDice && thrown.isOwnFor(who.id());
        if (!faces.isEmpty() && (real || thrown.rest() == Thrown.Rest.SCRIPTED)) {
            return faces.removeFirst();
        }
        if (real && thrown.rest() == Thrown.Rest.ASK) {
            throw new DieWanted(who.name() + "’s " + purpose, who.id());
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

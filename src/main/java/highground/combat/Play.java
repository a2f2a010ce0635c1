package highground.combat;

import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.dice.Dice;
import highground.dice.DiceTerm;
import highground.dice.DieRequest;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** One command being resolved: the state so far, what has happened, and the dice. It is dropped on a refusal. */
public final class Play {
    private final List<Event> events = new ArrayList<>();
    private final Deque<Integer> faces = new ArrayDeque<>();
    private final List<Action> followUps = new ArrayList<>();
    private Thrown thrown = Thrown.BY_APP;
    private Encounter encounter;
    private Values report = Values.NONE;
    private boolean rolled;
    private IntUnaryOperator appsDie = this::nextFace;

    /** Unwinds an action that cannot go on without a real die. */
    private static final class DieWanted extends RuntimeException {
        private final transient DieRequest request;

        DieWanted(DieRequest request) {
            super(request.prompt(), null, false, false);
            this.request = request;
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

    /** Tells of something that the GM does by hand. The words follow the GM's title: "places Ana". */
    public void overrule(String words, Figure... about) {
        tell(Event.of(Event.Kind.OVERRULE, "The " + encounter.gmTitle() + " " + words, about));
    }

    /** Tells the GM alone of a change to the map or its figures. */
    public void edited(String text, Figure... about) {
        tell(Event.of(Event.Kind.EDIT, text, about).forGm());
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

    /** Sets the real dice for whatever is resolved next. */
    public void use(Thrown next) {
        thrown = next;
        faces.clear();
        faces.addAll(next.faces());
    }

    /** Replaces the app's dice, to find out what could happen. It is given the number of sides. */
    public void loadDice(IntUnaryOperator face) {
        appsDie = face;
    }

    /** Has the ruleset resolve the action, and what follows from it, until a real die is wanted. */
    public void take(Action action) {
        resolve(List.of(action));
    }

    /** Goes on with what waits for a real die. With no face, the app rolls that one. */
    public void giveDie(OptionalInt face) {
        AwaitedDie awaited = encounter.awaited().orElseThrow(() -> new Refusal("No die is wanted."));
        face.ifPresent(shown ->
                check(shown, awaited.request().least(), awaited.request().most()));
        encounter = encounter.withAwaited(Optional.empty());
        use(new Thrown(awaited.faces(), Thrown.Rest.ASK, awaited.only()).plus(face.orElse(Thrown.LEFT_TO_APP)));
        resolve(Lists.concat(List.of(awaited.action()), awaited.then()));
    }

    private static int check(int face, int least, int most) {
        Refusal.unless(
                face >= least && face <= most,
                (least == 1 ? "A die shows " : "Those dice show ") + least + " to " + most + ", not " + face + ".");
        return face;
    }

    private void resolve(List<Action> actions) {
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
                encounter = before.withAwaited(
                        Optional.of(new AwaitedDie(action, given, wanted.request, thrown.only(), List.copyOf(queue))));
                return;
            }
            followUps.reversed().forEach(queue::addFirst);
        }
    }

    /**
     * Rolls dice. A player gives one number for all of them, and a scenario gives each die's face.
     *
     * @param purpose completes "Ana's …": "attack", "roll to stay conscious"
     * @param needs goes on from there: "needs 6 or more"
     * @param ownDice false for a goon, who uses the app's dice even when the heroes roll real ones
     */
    public int roll(Figure who, DiceTerm dice, String purpose, Supplier<String> needs, boolean ownDice) {
        rolled = true;
        boolean scripted = thrown.rest() == Thrown.Rest.SCRIPTED;
        if (!scripted && ownDice && thrown.isOwnFor(who.id())) {
            if (faces.isEmpty() && thrown.rest() == Thrown.Rest.ASK) {
                throw new DieWanted(
                        new DieRequest(who.id(), who.name() + "’s " + purpose, needs.get(), dice.kept(), dice.most()));
            }
            int given = faces.isEmpty() ? Thrown.LEFT_TO_APP : faces.removeFirst();
            if (given != Thrown.LEFT_TO_APP) {
                return check(given, dice.kept(), dice.most());
            }
        }
        return dice.total(faces(dice));
    }

    /** Rolled by the app, or given by a scenario. */
    public List<Integer> faces(DiceTerm dice) {
        rolled = true;
        List<Integer> shown = new ArrayList<>();
        while (shown.size() < dice.count()) {
            shown.add(
                    thrown.rest() == Thrown.Rest.SCRIPTED && !faces.isEmpty()
                            ? check(faces.removeFirst(), 1, dice.sides())
                            : appsDie.applyAsInt(dice.sides()));
        }
        return shown;
    }

    private int nextFace(int sides) {
        Dice dice = encounter.dice();
        encounter = encounter.withDice(dice.next());
        return dice.face(sides);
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

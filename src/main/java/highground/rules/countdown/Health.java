package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.lists.Lists;
import highground.rules.kit.Conditions;
import highground.rules.kit.HitPoints;
import highground.rules.kit.NameField;
import java.util.List;

/** What the Storyteller marks on a character: health boxes, falls, conditions and Final Death (V11). */
final class Health {
    static final String KNOCK_DOWN = "knock-down";
    static final String KNOCK_OUT = "knock-out";
    static final String STAND = "stand";
    static final String FINAL_DEATH = "final-death";
    static final String CONDITION = "condition";

    private static final Field.Count BOXES = new Field.Count("boxes", "Health boxes", 1, 40, 1);
    private static final Field.Count ROUNDS = new Field.Count("rounds", "Rounds (0: until cleared)", 0, 99, 0);
    private static final NameField CONDITIONS =
            new NameField("Condition", "Staked", "Frenzied", "Entranced", "Held", "Burning");
    private static final Field.Toggle STOPS = new Field.Toggle("stops", "Stops acting and defending", false);
    private static final int MOST_LINES = 6;

    static final ActionKind HARMING = HitPoints.harming(Health::harm, Health::harmCard);

    static final ActionKind MARKING = ActionKind.of(CONDITION, Health::condition)
            .alsoCalled(Action.PIN)
            .withCard(Health::conditionCard)
            .atAnyTime();

    static final ActionKind KNOCKING_DOWN =
            becoming(KNOCK_DOWN, Body.KNOCKED_DOWN, "Knock down", "mdi2a-arrow-collapse-down", "", Body.UP);
    static final ActionKind RAISING =
            becoming(STAND, Body.UP, "Get up", "mdi2a-arrow-collapse-up", "", Body.KNOCKED_DOWN, Body.UNCONSCIOUS);
    static final ActionKind KNOCKING_OUT = becoming(
            KNOCK_OUT, Body.UNCONSCIOUS, "Unconscious", "mdi2s-sleep", "skips turns", Body.UP, Body.KNOCKED_DOWN);
    static final ActionKind ENDING = becoming(
            FINAL_DEATH,
            Body.DEAD,
            "Final Death",
            "mdi2s-skull",
            "for good",
            Body.UP,
            Body.KNOCKED_DOWN,
            Body.UNCONSCIOUS);

    private Health() {}

    static String boxes(int count) {
        return count + (count == 1 ? " health box" : " health boxes");
    }

    static String line(Fighter fighter) {
        return fighter.name() + " has " + fighter.boxesLeft() + " of "
                + Health.boxes(fighter.sheet().health()) + " left.";
    }

    /** Marks boxes, or clears them for a negative number, and tells the event with what that leaves. */
    static void mark(Play play, String id, int boxes, Event event) {
        Fighter fighter = Fighter.of(play, id);
        Figure marked = fighter.withWounds(
                Math.clamp((long) fighter.wounds() + boxes, 0, fighter.sheet().health()));
        play.set(marked);
        String amount = boxes == 0 ? "No harm" : Health.boxes(Math.abs(boxes));
        String left = line(Fighter.of(marked));
        Event told =
                event.withFlash(boxes == 0 ? "Hit" : Modifier.signed(-boxes)).withHarm(Math.max(0, boxes));
        play.tell(
                fighter.inParty()
                        ? told.withDetail(amount + " · " + left)
                        : told.withDetail(amount).withSecret(left));
    }

    private static List<Fighter> targets(Encounter encounter, Action action) {
        return HitPoints.targets(encounter, action).stream().map(Fighter::of).toList();
    }

    static void harm(Play play, Action action) {
        int boxes = BOXES.read(action.values()) * (action.values().flag(HitPoints.HEAL, false) ? -1 : 1);
        List<Fighter> targets = targets(play.encounter(), action);
        if (targets.stream().allMatch(Fighter::dead)) {
            targets.getFirst().checkAlive();
        }
        for (Fighter target : targets) {
            if (!target.dead()) {
                mark(play, target.id(), boxes, HitPoints.hurtOrHealed(target.figure(), action));
            }
        }
    }

    static Card harmCard(Encounter encounter, Action action) {
        List<Fighter> targets = targets(encounter, action);
        return Card.form(
                action,
                "Health of " + Fighter.names(targets),
                List.of(BOXES),
                targets.stream()
                        .filter(target -> !target.sheet().guessed())
                        .limit(MOST_LINES)
                        .map(Health::line)
                        .toList(),
                HitPoints.HURT_OR_HEAL);
    }

    static void condition(Play play, Action action) {
        int rounds = ROUNDS.read(action.values());
        String name = CONDITIONS.name(action.values());
        for (Figure target : HitPoints.targets(play.encounter(), action)) {
            new PinCondition(target.id(), new Condition(name, rounds, 0)).apply(play);
            play.set(StoppingConditions.marked(play.figure(target.id()), name, STOPS.read(action.values())));
        }
    }

    static Card conditionCard(Encounter encounter, Action action) {
        boolean stake = StoppingConditions.always(CONDITIONS.name(action.values()));
        String fact = stake ? "The staked can neither act nor defend." : "It counts down as each of their turns ends.";
        return Conditions.card(
                encounter,
                action,
                Lists.concat(CONDITIONS.fields(), stake ? List.of(ROUNDS) : List.of(ROUNDS, STOPS)),
                List.of(fact));
    }

    static void become(Play play, Fighter fighter, Body body) {
        fighter.checkAlive();
        String state = switch (body) {
            case UP -> "standing";
            case KNOCKED_DOWN -> "knocked down";
            case UNCONSCIOUS -> "unconscious";
            case DEAD -> "dead";
        };
        Refusal.unless(fighter.body() != body, fighter.name() + " is already " + state + ".");
        if (body == Body.KNOCKED_DOWN) {
            fighter.checkAwake();
        }
        if (body == Body.UP && !fighter.awake()) {
            checkRoomToRise(play.encounter(), fighter.figure());
        }
        Figure figure = fighter.with(body);
        play.set(figure);
        play.tell(
                switch (body) {
                    case UP -> Event.by(figure, Event.Kind.ACTION, " gets up");
                    case KNOCKED_DOWN, UNCONSCIOUS ->
                        Event.by(figure, Event.Kind.FALL, " is " + state).withFlash("Down");
                    case DEAD ->
                        Event.by(figure, Event.Kind.FALL, " meets Final Death").withFlash("Final Death");
                });
    }

    private static void checkRoomToRise(Encounter encounter, Figure figure) {
        for (Figure other : encounter.figures()) {
            Refusal.unless(
                    other.isOut() || !other.meets(figure),
                    figure.name() + " cannot get up while " + other.name() + " is on the same spot.");
        }
    }

    private static ActionKind becoming(String id, Body body, String label, String icon, String price, Body... from) {
        return ActionKind.of(id, Fighter.named((play, fighter) -> become(play, fighter, body)))
                .atAnyTime()
                .withSheet((_, figure) -> Offer.condition(label, icon, price)
                        .when(List.of(from).contains(Fighter.of(figure).body())));
    }
}

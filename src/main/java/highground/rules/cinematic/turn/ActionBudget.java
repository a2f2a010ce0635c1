package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.dice.Modifier;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.FigureState;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.SheetBonus;
import highground.rules.kit.Fight;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Who may act, what an action costs, and the plan (C5 to C12). Outside a fight, actions are not counted. */
public final class ActionBudget {
    public static final String PLAN = "plan";
    public static final String FULL_DEFENSE = "full-defense";

    public static final ActionKind PLANNING = ActionKind.of(PLAN, ActionBudget::plan)
            .withCardIfNeeded((encounter, action) ->
                    action.values().has("actions") ? Optional.empty() : Optional.of(planCard(encounter, action)))
            .byPlayers("actions");

    public static final ActionKind DEFENDING = ActionKind.of(FULL_DEFENSE, ActionBudget::fullDefense)
            .byPlayers()
            .onTurn((_, figure) -> List.of(Offer.more("Full defense", "mdi2s-shield", "all actions · defense +3")));

    private ActionBudget() {}

    /** Refuses unless the figure may now do something that costs so many actions. */
    public static void check(Encounter encounter, Fighter fighter, int actions) {
        Turns.checkMayAct(encounter, fighter.figure());
        Turn.of(encounter, fighter.id())
                .filter(_ -> actions > 0 && !fighter.isRedacted())
                .ifPresent(turn -> {
                    checkOpen(fighter, turn);
                    int left = turn.actionsLeft(fighter);
                    Refusal.unless(left > 0, fighter.name() + " has no action left this turn.");
                    Refusal.unless(
                            left >= actions,
                            "That takes " + actions + " actions, and " + fighter.name() + " has " + left + " left.");
                });
    }

    private static void checkOpen(Fighter fighter, Turn turn) {
        Refusal.unless(!turn.has(Turn.Flag.SPRINTED), fighter.name() + " sprinted, which takes the whole turn.");
        Refusal.unless(
                !turn.has(Turn.Flag.DEFENDING), fighter.name() + " gave up this turn’s actions for Full Defense.");
    }

    /** For what can be done only in a fight. */
    public static Turn requireTurn(Encounter encounter, Fighter fighter) {
        Turns.checkHasTurn(encounter, fighter.figure());
        return Turn.of(encounter, fighter.id()).orElseThrow();
    }

    /** For doing several things, on the next action if it takes so many slots. */
    public static Tally penalty(Encounter encounter, Fighter fighter, int actions) {
        return Turn.of(encounter, fighter.id())
                .filter(_ -> actions > 0)
                .map(turn -> turn.plan().penalty(turn.plan().used() + actions))
                .orElse(Tally.NONE);
    }

    /** The roll of the next action, with all that weighs on the figure. */
    public static Check roll(Encounter encounter, Fighter fighter, String purpose, SheetBonus base, int actions) {
        return new Check(
                fighter, purpose, base, penalty(encounter, fighter, actions).plus(fighter.burdens()));
    }

    /** The price of an action with a roll, with the very modifier that its card will show. */
    public static String priceOfRoll(Encounter encounter, Fighter fighter) {
        int total = roll(encounter, fighter, "", SheetBonus.UNKNOWN, 1).tally().total();
        return Phrases.line("1 action", total == 0 ? "" : "at " + Modifier.signed(total));
    }

    /** Whether the figure is able, and in no fight that would count its actions. */
    public static boolean isFree(Encounter encounter, Figure figure) {
        return !Fighter.of(encounter, figure).out() && !Fight.of(encounter).has(figure.id());
    }

    /** Takes the actions, or refuses. Even something free begins the turn (C4). */
    public static void spend(Play play, String id, int actions, boolean rolled) {
        check(play.encounter(), Fighter.of(play, id), actions);
        if (Turn.of(play.encounter(), id)
                .filter(turn -> !turn.has(Turn.Flag.BEGUN))
                .isPresent()) {
            Fighter.note(play, id, FigureState::onNewTurn);
        }
        boolean fixes = rolled || Fighter.of(play, id).house().anyActionFixesPlan();
        Turn.change(
                play, id, turn -> turn.with(Turn.Flag.BEGUN).with(turn.plan().after(actions, fixes)));
    }

    private static Card planCard(Encounter encounter, Action action) {
        Fighter fighter = Fighter.of(encounter, action.who());
        Plan plan = requireTurn(encounter, fighter).plan();
        int most = fighter.sheet().actions();
        Card.Answer[] answers = IntStream.rangeClosed(Math.clamp(plan.used(), 1, most), most)
                .mapToObj(slots -> {
                    int penalty = plan.declared(slots).penalty(slots).total();
                    return new Card.Answer(
                            Phrases.count(slots, "action")
                                    + (penalty == 0 ? ", no penalty" : ", each at " + Modifier.signed(penalty)),
                            "actions",
                            slots);
                })
                .toArray(Card.Answer[]::new);
        return Card.form(
                action.with("actions", most),
                "How many actions this turn?",
                List.of(),
                List.of("Walking and a few sentences are free. An action beyond the plan is at −5 or worse."),
                List.of(answers));
    }

    static void plan(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Turn turn = requireTurn(play.encounter(), fighter);
        int slots = action.values().number("actions", 0);
        int most = fighter.sheet().actions();
        checkOpen(fighter, turn);
        Refusal.unless(
                !turn.plan().fixed(),
                "The plan is fixed, since an action has been "
                        + (fighter.house().anyActionFixesPlan() ? "taken." : "rolled."));
        Refusal.unless(slots >= 1, "Plan at least one action.");
        Refusal.unless(slots <= most, fighter.name() + " has at most " + most + " actions a turn.");
        Refusal.unless(
                slots >= turn.plan().used(),
                fighter.name() + " has already used " + turn.plan().used() + " actions.");
        Plan plan = turn.plan().declared(slots);
        Turn.change(play, fighter.id(), now -> now.with(plan));
        int penalty = plan.penalty(slots).total();
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " plans " + Phrases.count(slots, "action"))
                .withDetail(penalty == 0 ? "No penalty" : "Each is at " + Modifier.signed(penalty)));
    }

    static void fullDefense(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Turn turn = requireTurn(play.encounter(), fighter);
        checkOpen(fighter, turn);
        Refusal.unless(
                turn.plan().used() == 0,
                "Full Defense takes every action, and " + fighter.name() + " has already acted.");
        spend(play, fighter.id(), 0, false);
        Turn.change(play, fighter.id(), now -> now.with(Turn.Flag.DEFENDING));
        Fighter.note(play, fighter.id(), state -> state.with(Status.FULL_DEFENSE));
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " goes on Full Defense")
                .withDetail("+3 on every defense until the next turn")
                .withFlash("Defends"));
    }
}

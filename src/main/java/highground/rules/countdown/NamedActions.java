package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.rules.kit.NameField;
import highground.rules.kit.NamedCounts;
import java.util.List;

/** The actions that the app only counts and names: whatever the Storyteller calls one (V3), and merits (V5). */
final class NamedActions {
    static final String ACT = "act";
    static final String MERIT = "merit";
    static final String NAME = "name";
    static final String GIVE_BACK = "give-back";

    private static final NameField DEED =
            new NameField("Spent on", "A Discipline", "Feeding", "An item", "Helping someone", "A door or an obstacle");

    static final ActionKind ACTING = ActionKind.of(ACT, NamedActions::act)
            .withCard(NamedActions::card)
            .byPlayers(NameField.KIND, NameField.NAME)
            .onTurn((encounter, figure) ->
                    List.of(Offer.dock("Other action", "mdi2l-lightning-bolt", Rounds.price(encounter))));

    static final ActionKind USING_MERIT = ActionKind.of(MERIT, NamedActions::merit)
            .byPlayers(NAME)
            .atAnyTime()
            .forTable(encounter -> merits(encounter, List.of()))
            .withSheet((_, figure) -> Fighter.of(figure).fighting() ? merits(Fighter.of(figure), "") : List.of());

    static final ActionKind GIVING_BACK = ActionKind.of(GIVE_BACK, Fighter.named(NamedActions::giveBack))
            .atAnyTime()
            .withSheet((encounter, figure) -> {
                Fighter fighter = Fighter.of(figure);
                return Offer.gm("Give an action back", "mdi2r-restore", "")
                        .when(!Fight.of(encounter).surprise()
                                && fighter.waiting()
                                && fighter.part().spent() > 0);
            });

    private NamedActions() {}

    static void act(Play play, Action action) {
        act(play, action.who(), " acts: " + DEED.name(action.values()));
    }

    /** @param told follows the name in the log */
    static void act(Play play, String who, String told) {
        Fight fight = Fight.of(play);
        Fighter fighter = Fighter.of(play, who);
        Rounds.checkHasAction(fight, fighter);
        Rounds.spend(play, fighter.id());
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, told)
                .withDetail(
                        fight.surprise() ? "The free action" : "1 action · " + (fighter.actionsLeft() - 1) + " left"));
        Rounds.afterAction(play);
    }

    static Card card(Encounter encounter, Action action) {
        return Card.form(
                action,
                encounter.figure(action.who()).name() + " spends an action",
                DEED.fields(),
                List.of(),
                "Act · " + Rounds.price(encounter));
    }

    static void merit(Play play, Action action) {
        Fight fight = Fight.of(play);
        Fighter fighter = Fighter.of(play, action.who());
        String asked = action.values().text(NAME, "").strip();
        String merit = NamedCounts.find(fighter.sheet().merits(), asked)
                .orElseThrow(() -> new Refusal(fighter.name() + " has no merit called “" + asked + "”."));
        Rounds.checkInOrder(fight, fighter);
        Refusal.unless(!fight.surprise(), "Merits have their uses in a round, and round 1 has not begun.");
        Refusal.unless(fighter.usesLeft(merit) > 0, fighter.name() + " has no use of " + merit + " left this round.");
        play.set(fighter.with(fighter.part().using(merit)));
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " uses " + merit)
                .withFlash(merit)
                .withFact(fighter.figure(), (fighter.usesLeft(merit) - 1) + " left this round"));
    }

    static void giveBack(Play play, Fighter fighter) {
        Refusal.unless(
                fighter.waiting()
                        && fighter.part().spent() > 0
                        && !Fight.of(play).surprise(),
                fighter.name() + " has no spent action that could still be used this round.");
        play.set(fighter.with(fighter.part().withSpent(fighter.part().spent() - 1)));
        play.overrule("gives " + fighter.name() + " an action back", fighter.figure());
    }

    /** The merits of whoever acts, of the party, whose merits need not wait, and of these others. */
    static List<Offer> merits(Encounter encounter, List<String> others) {
        Fight fight = Fight.of(encounter);
        return fight.order(encounter).stream()
                .filter(fighter -> !fight.surprise()
                        && (fighter.inParty() || fight.isUp(fighter.id()) || others.contains(fighter.id())))
                .flatMap(fighter ->
                        merits(fighter, fight.isUp(fighter.id()) && others.isEmpty() ? "" : fighter.name() + ": ")
                                .stream())
                .toList();
    }

    private static List<Offer> merits(Fighter fighter, String prefix) {
        return fighter.sheet().merits().keySet().stream()
                .map(merit -> new Offer(
                        Action.of(MERIT, fighter.id()).with(NAME, merit),
                        prefix + merit,
                        "mdi2s-star-four-points",
                        fighter.usesLeft(merit) + " left this round",
                        Offer.Placement.MORE))
                .toList();
    }

    /** A line for each fighter who has used a merit this round. */
    static List<String> meritsUsed(Encounter encounter) {
        return Fight.of(encounter).order(encounter).stream()
                .filter(fighter -> !fighter.part().meritsUsed().isEmpty())
                .map(fighter -> fighter.name() + " has used "
                        + String.join(", ", fighter.part().meritsUsed()) + " this round.")
                .toList();
    }
}

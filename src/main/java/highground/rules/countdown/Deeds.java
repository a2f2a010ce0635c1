package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Refusal;
import java.util.List;
import java.util.Set;

/** The actions that the app only counts and names: whatever the Storyteller calls one (V3), and merits (V5). */
final class Deeds {
    static final String ACT = "act";
    static final String MERIT = "merit";
    static final String NAME = "name";
    static final String GIVE_BACK = "give-back";

    private static final Naming DEED =
            new Naming("Spent on", "A Discipline", "Feeding", "An item", "Helping someone", "A door or an obstacle");

    private Deeds() {}

    static void act(Play play, Action action) {
        Fight fight = Fight.of(play.encounter());
        Fighter fighter = Fighter.of(play.encounter(), action.who());
        Rounds.checkHasAction(fight, fighter);
        Rounds.spend(play, fighter.id());
        play.tell(Event.of(Event.Kind.ACTION, fighter.name() + " acts: " + DEED.name(action.values()), fighter.figure())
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
                Fight.of(encounter).surprise() ? "Act · the free action" : "Act · 1 action");
    }

    static void merit(Play play, Action action) {
        Fight fight = Fight.of(play.encounter());
        Fighter fighter = Fighter.of(play.encounter(), action.who());
        String asked = action.values().text(NAME, "").strip();
        Set<String> merits = fighter.sheet().merits().keySet();
        String merit = merits.contains(asked)
                ? asked
                : merits.stream()
                        .filter(asked::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new Refusal(fighter.name() + " has no merit called “" + asked + "”."));
        Rounds.checkInOrder(fight, fighter);
        Refusal.unless(!fight.surprise(), "Merits have their uses in a round, and round 1 has not begun.");
        Refusal.unless(fighter.usesLeft(merit) > 0, fighter.name() + " has no use of " + merit + " left this round.");
        play.set(fighter.with(fighter.part().using(merit)));
        Event event = Event.of(Event.Kind.ACTION, fighter.name() + " uses " + merit, fighter.figure())
                .withFlash(merit);
        String left = (fighter.usesLeft(merit) - 1) + " left this round";
        play.tell(fighter.inParty() ? event.withDetail(left) : event.withSecret(left));
    }

    static void giveBack(Play play, Fighter fighter) {
        Refusal.unless(
                fighter.waiting()
                        && fighter.part().spent() > 0
                        && !Fight.of(play.encounter()).surprise(),
                fighter.name() + " has no spent action that could still be used this round.");
        play.set(fighter.with(fighter.part().withSpent(fighter.part().spent() - 1)));
        play.tell(Event.of(
                Event.Kind.OVERRULE, "The Storyteller gives " + fighter.name() + " an action back", fighter.figure()));
    }
}

package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.Roll;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import java.util.List;

/** Standing up, and the kip-up (C17 to C19). */
public final class StandingUp {
    static final String STAND = "stand";
    static final String KIP_UP = "kip-up";

    private static final int LEVELS = 2;

    public static final ActionKind STANDING_UP = ActionKind.of(STAND, StandingUp::stand)
            .byPlayers()
            .onTurn((encounter, figure) -> Offer.dock("Stand up", "mdi2h-human-handsup", "1 action")
                    .when(Fighter.of(encounter, figure).is(Status.KNOCKED_DOWN)));

    public static final ActionKind SPRINGING_UP = ActionKind.of(KIP_UP, StandingUp::kipUp)
            .withCard(StandingUp::card)
            .byPlayers()
            .onTurn((encounter, figure) -> Offer.dock("Kip-up", "mdi2k-karate", "1 action · may spare the penalty")
                    .when(Fighter.of(encounter, figure).is(Status.KNOCKED_DOWN)));

    private StandingUp() {}

    static void stand(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        rise(play, fighter);
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " stands up"));
    }

    static Card card(Encounter encounter, Action action) {
        List<String> facts = List.of(
                "Two success levels: no penalty on other actions for getting up.",
                "Otherwise it is an ordinary standing up. Moving on takes an action.");
        return check(Fighter.of(encounter, action.who()), action).card(action, "Kip-up", List.of(), facts, LEVELS);
    }

    static void kipUp(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Check check = check(fighter, action);
        Plan before = Turn.of(play.encounter(), fighter.id()).map(Turn::plan).orElse(Plan.NONE);
        rise(play, fighter);
        Roll roll = check.roll(play, die -> check.levels(die) >= LEVELS);
        boolean sprang = roll.levels() >= LEVELS;
        if (sprang) {
            Turn.change(play, fighter.id(), turn -> turn.with(before.withKipUp()));
        }
        play.report(roll.report());
        String text = fighter.name() + (sprang ? " springs up" : " fails the kip-up, and stands up");
        play.tell(roll.explainLevels(Event.of(Event.Kind.ROLL, text, fighter.figure()))
                .withFlash(sprang ? "Kip-up" : "Stands"));
    }

    private static Check check(Fighter fighter, Action action) {
        return new Check(fighter, "kip-up", fighter.base(Attribute.DEXTERITY, Skill.ACROBATICS), fighter.burdens())
                .adjusted(action.values());
    }

    private static void rise(Play play, Fighter fighter) {
        ActionBudget.check(play.encounter(), fighter, 0);
        Refusal.unless(fighter.is(Status.KNOCKED_DOWN), fighter.name() + " is not knocked down.");
        ActionBudget.spend(play, fighter.id(), 1, false);
        Fighter.note(play, fighter.id(), state -> state.without(Status.KNOCKED_DOWN));
        Turn.change(
                play,
                fighter.id(),
                turn -> turn.with(Turn.Flag.ROSE)
                        .without(Turn.Flag.WALKED_ON)
                        .with(new Turn.Travel(
                                turn.travel().moved(),
                                Meters.ZERO,
                                turn.travel().origin())));
    }
}

package highground.rules.cinematic.attack;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.FigureState;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.roll.Roll;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.cinematic.turn.ActionBudget;
import java.util.List;
import java.util.Optional;

/** Getting out of a grapple, and letting go (C30). */
public final class Holds {
    static final String BREAK_FREE = "break-free";
    static final String LET_GO = "let-go";

    private static final Field.Count HOLDER_MODIFIER = Check.modifier("defenseModifier", "On the hold");

    public static final ActionKind BREAKING_FREE = ActionKind.of(BREAK_FREE, Holds::breakFree)
            .withCard(Holds::card)
            .byPlayers()
            .onTurn((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return Offer.dock("Break free", "mdi2l-link-variant-off", ActionBudget.priceOfRoll(encounter, fighter))
                        .when(fighter.is(Status.HELD));
            });

    public static final ActionKind LETTING_GO = ActionKind.of(LET_GO, Holds::letGo)
            .byPlayers()
            .onTurn((encounter, figure) -> Offer.more("Let go", "mdi2l-link-variant-off", "free")
                    .when(!heldBy(encounter, figure.id()).isEmpty()));

    private Holds() {}

    static Card card(Encounter encounter, Action action) {
        Fighter fighter = Fighter.of(encounter, action.who());
        Check struggle = struggle(encounter, fighter, action);
        Optional<Check> grip = grip(encounter, fighter, action);
        if (grip.isEmpty()) {
            return struggle.card(action, "Break free", List.of(), List.of(), 1);
        }
        return Card.roll(
                action,
                "Break free",
                List.of(Check.gmSection(List.of(Check.MODIFIER, HOLDER_MODIFIER))),
                List.of(struggle.side("struggles", false), grip.get().side("holds on", true)),
                struggle.chanceAgainst(grip.get()),
                List.of("It takes an action, and must beat the hold."));
    }

    static void breakFree(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Refusal.unless(fighter.is(Status.HELD), fighter.name() + " is not held.");
        Check struggle = struggle(play.encounter(), fighter, action);
        Optional<Check> grip = grip(play.encounter(), fighter, action);
        ActionBudget.spend(play, fighter.id(), 1, true);
        Roll roll = struggle.rollFirst(play, grip);
        Optional<Roll> answer = grip.filter(_ -> roll.succeeds()).map(check -> check.rollAgainst(play, roll));
        boolean free = answer.map(roll::beats).orElse(roll.succeeds());
        if (free) {
            Fighter.note(play, fighter.id(), state -> state.without(Status.HELD));
        }
        play.report(roll.report().with("hit", free));
        String text = fighter.name() + (free ? " breaks free" : " is still held");
        play.tell(
                roll.explain(Event.of(Event.Kind.ROLL, text, fighter.figure())).withFlash(free ? "Free" : "Held"));
        // An event of its own, since the holder may be unseen.
        answer.ifPresent(hold -> {
            Figure holder = hold.check().who().figure();
            play.tell(hold.explain(Event.by(holder, Event.Kind.ROLL, free ? " loses the grip" : " holds on")));
        });
    }

    static List<Figure> heldBy(Encounter encounter, String id) {
        return encounter.figures().stream()
                .filter(figure -> new FigureState(figure.state()).holder().equals(id))
                .toList();
    }

    static void letGo(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        List<Figure> held = heldBy(play.encounter(), fighter.id());
        Refusal.unless(!held.isEmpty(), fighter.name() + " is holding nobody.");
        ActionBudget.spend(play, fighter.id(), 0, false);
        for (Figure figure : held) {
            Fighter.note(play, figure.id(), state -> state.without(Status.HELD));
            play.tell(Event.of(
                    Event.Kind.ACTION, fighter.name() + " lets go of " + figure.name(), fighter.figure(), figure));
        }
    }

    private static Check struggle(Encounter encounter, Fighter fighter, Action action) {
        return ActionBudget.roll(encounter, fighter, "struggle", fighter.base(Attribute.STRENGTH, Skill.COMBAT), 1)
                .adjusted(action.values());
    }

    private static Optional<Check> grip(Encounter encounter, Fighter held, Action action) {
        return encounter
                .find(held.state().holder())
                .map(figure -> Fighter.of(encounter, figure))
                .map(holder -> new Check(
                                holder, "hold", holder.base(Attribute.STRENGTH, Skill.COMBAT), holder.burdens())
                        .plus(ModifierReason.GM, HOLDER_MODIFIER.read(action.values())));
    }
}

package highground.rules.cinematic;

import highground.combat.ActionKind;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Using a power from the sheet, at its own cost and with its own roll (C10). */
final class Powers {
    static final String USE = "power";

    static final ActionKind USING = ActionKind.of(USE, Powers::use)
            .withCard(Powers::card)
            .byPlayers(USE)
            .onTurn((_, figure) -> offers(figure, Offer.Placement.MORE))
            .withSheet((encounter, figure) ->
                    Budget.isFree(encounter, figure) ? offers(figure, Offer.Placement.GM) : List.of());

    private Powers() {}

    private static Power chosen(Fighter fighter, Action action) {
        List<Power> powers = fighter.sheet().powers();
        Refusal.unless(!powers.isEmpty(), fighter.name() + " has no powers.");
        String name = action.values().text(USE, powers.getFirst().name());
        return powers.stream()
                .filter(power -> Names.same(power.name(), name))
                .findFirst()
                .orElseThrow(() -> new Refusal(fighter.name() + " has no power called “" + name + "”."));
    }

    /** Channeling is an action even when the power itself is free. */
    private static int actions(Fighter fighter, Power power) {
        return Math.max(power.actions(), power.essence() > 0 && fighter.notes().gathered() == 0 ? 1 : 0);
    }

    private static Optional<Check> check(Encounter encounter, Fighter fighter, Power power, Action action) {
        Base base = fighter.base(power.attribute(), power.skill());
        return Optional.of(Budget.roll(encounter, fighter, "roll", base, actions(fighter, power))
                        .adjusted(action.values()))
                .filter(_ -> power.rolled());
    }

    static Card card(Encounter encounter, Action action) {
        Fighter fighter = Fighter.of(encounter, action.who());
        Power power = chosen(fighter, action);
        List<Option> options = fighter.sheet().powers().stream()
                .map(each -> new Option(each.name(), each.name(), each.price(), ""))
                .toList();
        List<Field> fields = List.of(new Field.Choice(USE, "Power", options, power.name()));
        List<String> facts = new ArrayList<>(List.of("The GM tells what it does."));
        if (power.essence() > 0) {
            int held = fighter.notes().gathered();
            facts.add(
                    held == 0
                            ? "Its Essence is channeled in the same action."
                            : "It is paid from the " + held + " Essence held.");
        }
        Action filled = action.with(USE, power.name());
        return check(encounter, fighter, power, action)
                .map(check -> check.card(filled, "Use a power", fields, facts, 1))
                .orElseGet(() -> Card.form(filled, "Use a power", fields, facts, "Use"));
    }

    static void use(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Power power = chosen(fighter, action);
        Optional<Check> check = check(play.encounter(), fighter, power, action);
        Budget.spend(play, fighter.id(), actions(fighter, power), power.rolled());
        if (power.essence() > 0) {
            Essence.pay(play, fighter.id(), power.essence());
        }
        Optional<Roll> roll = check.map(each -> each.roll(play));
        boolean works = roll.map(Roll::succeeds).orElse(true);
        Event event = Event.of(
                        roll.isPresent() ? Event.Kind.ROLL : Event.Kind.ACTION,
                        fighter.name() + (works ? " uses " : " fails to use ") + power.name(),
                        fighter.figure())
                .withFlash(works ? "Power" : "Fails");
        Event priced = Roll.tell(event, fighter, power.price());
        roll.ifPresent(made -> play.report(made.report()));
        play.tell(roll.map(made -> made.explainLevels(priced)).orElse(priced));
    }

    private static List<Offer> offers(Figure figure, Offer.Placement place) {
        return new Sheet(figure.sheet())
                .powers().stream()
                        .map(power -> new Offer(
                                Action.of(USE, figure.id()).with(USE, power.name()),
                                power.name(),
                                "mdi2a-auto-fix",
                                power.price(),
                                place))
                        .toList();
    }
}

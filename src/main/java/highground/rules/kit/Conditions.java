package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Values;
import java.util.List;

/** The card on which the GM gives figures a condition: one of the game's own, or any word. */
public final class Conditions {
    private static final String COMMON = "common";
    private static final Field.Words NAME = new Field.Words("name", "Or name it", "");

    private Conditions() {}

    /** Takes the usual names, and whether a condition can change a figure's rolls. */
    public static ActionKind pinning(List<String> common, boolean modifies) {
        Field.Choice choice = new Field.Choice(
                COMMON, "", common.stream().map(name -> new Option(name, name)).toList(), common.getFirst());
        List<Field> fields = modifies
                ? List.of(choice, NAME, PinCondition.ROUNDS, PinCondition.MODIFIER)
                : List.of(choice, NAME, PinCondition.ROUNDS);
        return ActionKind.of(Action.PIN, (play, action) -> {
                    Values values = action.values();
                    String name = NAME.read(values).isEmpty() ? choice.read(values) : NAME.read(values);
                    Condition condition = new Condition(
                            name, PinCondition.ROUNDS.read(values), modifies ? PinCondition.MODIFIER.read(values) : 0);
                    HitPoints.targets(play.encounter(), action)
                            .forEach(target -> new PinCondition(target.id(), condition).apply(play));
                })
                .withCard((encounter, action) -> card(encounter, action, fields, List.of()))
                .atAnyTime();
    }

    /** For one figure, the game's own states, such as being down, are a tap each. */
    public static Card card(Encounter encounter, Action action, List<Field> fields, List<String> facts) {
        List<Figure> targets = HitPoints.targets(encounter, action);
        boolean one = targets.size() == 1;
        List<Offer> states = one
                ? encounter.rules().offers(encounter, targets.getFirst()).stream()
                        .filter(offer -> offer.place() == Offer.Placement.CONDITION)
                        .toList()
                : List.of();
        return Card.form(
                        action,
                        "Condition of " + (one ? targets.getFirst().name() : targets.size() + " figures"),
                        fields,
                        facts,
                        "Pin it")
                .withAsides(states);
    }
}

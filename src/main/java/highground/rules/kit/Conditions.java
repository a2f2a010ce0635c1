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
import highground.forms.Values;
import highground.lists.Lists;
import java.util.List;

/** The card on which the GM gives figures a condition: one of the game's own, or any word. */
public final class Conditions {

    private Conditions() {}

    /** Takes the usual names, and whether a condition can change a figure's rolls. */
    public static ActionKind pinning(List<String> common, boolean modifies) {
        NameField name = new NameField("common", "name", "", common);
        List<Field> fields = Lists.concat(
                name.fields(),
                modifies ? List.of(PinCondition.ROUNDS, PinCondition.MODIFIER) : List.of(PinCondition.ROUNDS));
        return ActionKind.of(Action.PIN, (play, action) -> {
                    Values values = action.values();
                    Condition condition = new Condition(
                            name.name(values),
                            PinCondition.ROUNDS.read(values),
                            modifies ? PinCondition.MODIFIER.read(values) : 0);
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
        return Card.form(action, "Condition of " + HitPoints.whom(targets), fields, facts, "Pin it")
                .withAsides(states);
    }
}

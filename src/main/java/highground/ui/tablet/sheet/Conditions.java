package highground.ui.tablet.sheet;

import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.layout.FlowPane;

/** The form for a condition of the GM's own. */
final class Conditions {
    private static final List<String> COMMON =
            List.of("Stunned", "Blinded", "Burning", "Poisoned", "Inspired", "Staked", "Frenzied");

    private Conditions() {}

    static Panel form(Panels panels, Predicate<Condition> pin) {
        FormPanel panel = new FormPanel(
                panels,
                "Pin a condition",
                _ -> List.of(PinCondition.NAME, PinCondition.ROUNDS, PinCondition.MODIFIER),
                Values.NONE);
        FlowPane names = new FlowPane(6, 6);
        names.setPrefWrapLength(340);
        COMMON.forEach(name -> names.getChildren()
                .add(Parts.button(
                        name, "", () -> panel.setDraft(panel.draft().with(PinCondition.NAME.key(), name)), "chip")));
        return panel.above(names).finishing("Pin it", values -> {
            Condition condition = new Condition(
                    values.text(PinCondition.NAME.key(), PinCondition.NAME.usual())
                            .strip(),
                    values.number(PinCondition.ROUNDS.key(), 0),
                    values.number(PinCondition.MODIFIER.key(), 0));
            return pin.test(condition);
        });
    }
}

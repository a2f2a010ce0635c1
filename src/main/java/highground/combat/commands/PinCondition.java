package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;

/** Pins one of the GM's own conditions on a figure, in place of any of the same name. */
public record PinCondition(String who, Condition condition) implements Command {
    public static final Field.Words NAME = new Field.Words("name", "Name", "Stunned");
    public static final Field.Count ROUNDS = new Field.Count("rounds", "Turns (0: until cleared)", 0, 99, 0);
    public static final Field.Count MODIFIER = new Field.Count("modifier", "Modifier on rolls", -20, 20, 0);
    public static final int MOST = 12;

    @Override
    public void apply(Play play) {
        Refusal.unless(!condition.name().isBlank(), "A condition needs a name.");
        Field.checkAll(
                List.of(NAME, ROUNDS, MODIFIER),
                Values.of(NAME.key(), condition.name())
                        .with(ROUNDS.key(), condition.rounds())
                        .with(MODIFIER.key(), condition.modifier()));
        Figure figure = play.figure(who);
        List<Condition> conditions = new ArrayList<>(figure.conditions());
        conditions.removeIf(old -> old.name().equals(condition.name()));
        Refusal.unless(conditions.size() < MOST, "A figure can have at most " + MOST + " conditions.");
        conditions.add(condition);
        play.set(figure.withConditions(conditions));
        play.overrule("marks " + figure.name() + ": " + condition.name(), figure);
    }
}

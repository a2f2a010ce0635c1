package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import highground.lists.Lists;
import java.util.List;

public record ClearCondition(String who, String name) implements Command {
    @Override
    public void apply(Play play) {
        Figure figure = play.figure(who);
        List<Condition> kept =
                Lists.without(figure.conditions(), condition -> condition.name().equals(name));
        Refusal.unless(kept.size() < figure.conditions().size(), figure.name() + " has no condition “" + name + "”.");
        play.set(figure.withConditions(kept));
        play.overrule("clears " + name + " from " + figure.name(), figure);
    }
}

package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.lists.Lists;
import java.util.List;
import java.util.stream.Collectors;

public record RemoveFigures(List<String> who) implements Command {
    @Override
    public void apply(Play play) {
        String names = who.stream().map(id -> play.figure(id).name()).collect(Collectors.joining(", "));
        Encounter encounter = play.encounter();
        play.set(encounter.withFigures(Lists.without(encounter.figures(), figure -> who.contains(figure.id()))));
        play.edited("Removed " + names);
    }
}

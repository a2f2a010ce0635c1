package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import java.util.List;

/** Several commands as one step: all of them, or none. */
public record CommandBatch(List<Command> commands) implements Command {
    public CommandBatch(Command... commands) {
        this(List.of(commands));
    }

    @Override
    public void apply(Play play) {
        commands.forEach(command -> command.apply(play));
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return commands.stream().anyMatch(command -> command.whileAsked(rules, question) == Asked.WAITS)
                ? Asked.WAITS
                : Asked.LEAVES;
    }
}

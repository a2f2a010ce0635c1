package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import java.util.List;

/** Keeps figures from the players, or reveals them. */
public record HideFigures(List<String> who, boolean hidden) implements Command {
    @Override
    public void apply(Play play) {
        for (String id : who) {
            Figure figure = play.figure(id);
            if (figure.hidden() != hidden) {
                play.set(figure.withHidden(hidden));
                play.tell(
                        hidden
                                ? Event.by(figure, Event.Kind.OVERRULE, " is hidden")
                                        .forGm()
                                : Event.by(figure, Event.Kind.ACTION, " appears")
                                        .withFlash("!"));
            }
        }
    }
}

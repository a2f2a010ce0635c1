package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.geometry.Facing;

/** Turns a figure on the spot. It is free on its own turn (B8), and the GM may overrule that. */
public record Face(String who, Facing facing, boolean byGm) implements Command {
    @Override
    public void apply(Play play) {
        Figure figure = play.figure(who);
        if (!byGm) {
            play.encounter().rules().checkMayTurn(play.encounter(), figure);
        }
        play.set(figure.withFacing(facing));
        play.tell(
                byGm
                        ? Event.of(
                                Event.Kind.OVERRULE,
                                Overrule.by(play) + " turns " + figure.name() + " to face " + facing,
                                figure)
                        : Event.of(Event.Kind.MOVE, figure.name() + " turns to face " + facing, figure));
    }
}

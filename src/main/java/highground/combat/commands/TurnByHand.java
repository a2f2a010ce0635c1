package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.geometry.Facing;

/** The GM's hand turns a figure, whoever has the turn. */
public record TurnByHand(String who, Facing facing) implements Command {
    @Override
    public void apply(Play play) {
        Figure figure = play.figure(who);
        play.set(figure.withFacing(facing));
        play.overrule("turns " + figure.name() + " to face " + facing, figure);
    }
}

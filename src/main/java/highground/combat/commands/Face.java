package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.geometry.Facing;

/** Turns a figure on the spot. It is free on its own turn (B8). */
public record Face(String who, Facing facing) implements Command {
    @Override
    public void apply(Play play) {
        Figure figure = play.figure(who);
        play.encounter().rules().checkMayMove(play.encounter(), figure);
        play.set(figure.withFacing(facing));
        play.tell(Event.by(figure, Event.Kind.MOVE, " turns to face " + facing));
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.WAITS;
    }
}

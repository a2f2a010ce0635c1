package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.space.Flight;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.List;

/** The GM's hand shifts figures, all by as much as takes the first to the given cell, at no cost. */
public record PlaceFigures(List<String> who, Cell at) implements Command {
    public PlaceFigures(String who, Cell at) {
        this(List.of(who), at);
    }

    @Override
    public void apply(Play play) {
        Refusal.unless(play.encounter().floors().contains(at), "That is off the map.");
        Cell from = play.figure(who.getFirst()).at();
        for (String id : who) {
            Figure figure = play.figure(id);
            Cell to = figure.at().plus(at.x() - from.x(), at.y() - from.y());
            play.set(Flight.carried(
                    play.encounter().arena(), figure, to.floor() == from.floor() ? to.on(at.floor()) : to));
        }
        for (String id : who) {
            Figure figure = play.figure(id);
            GmChecks.checkRoom(play.encounter(), figure);
            play.overrule("places " + figure.name(), figure);
        }
    }
}

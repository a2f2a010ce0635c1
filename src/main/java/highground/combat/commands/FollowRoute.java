package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.MoveOptions;
import highground.combat.OpenQuestion;
import highground.combat.Outcome;
import highground.combat.Play;
import highground.combat.Ruleset;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Follows a route that was planned on what the players know, and stops short at whatever they did not.
 *
 * @param cells from the figure's own cell on, each a neighbor of the last
 */
public record FollowRoute(String who, List<Cell> cells) implements Command {
    private static final String STOPPED = "stopped";

    /** Whether the figure ran into something in this step. */
    public static boolean stoppedShort(Outcome.Accepted step) {
        return step.report().flag(STOPPED, false);
    }

    @Override
    public void apply(Play play) {
        Figure figure = play.figure(who);
        MoveOptions ways = new MoveOptions(play.encounter(), figure);
        Refusal.unless(ways.allowance().farthest().ticks() > 0, ways.allowance().beyond());
        Refusal.unless(cells.size() > 1 && cells.getFirst().equals(figure.at()), figure.name() + " is already there.");
        List<Meters> costs = new ArrayList<>(List.of(Meters.ZERO));
        int standable = 1;
        for (int i = 1; i < cells.size(); i++) {
            Cell from = cells.get(i - 1);
            Cell to = cells.get(i);
            Optional<Meters> total = ways.walker()
                    .cost(from, Facing.toward(from.center(), to.center()))
                    .map(costs.getLast()::plus);
            if (from.stepsTo(to) != 1 || total.isEmpty() || !ways.allowance().covers(total.get())) {
                break;
            }
            costs.add(total.get());
            standable = ways.occupant(to).isEmpty() ? i + 1 : standable;
        }
        if (standable > 1) {
            Move.arrive(
                    play, who, new Route(cells.subList(0, standable), costs.subList(0, standable)), ways.allowance());
        }
        if (standable < cells.size()) {
            play.tell(Event.of(Event.Kind.ACTION, figure.name() + " stops short: something is in the way", figure)
                    .withFlash("Stopped"));
            play.report(Values.of(STOPPED, true));
        }
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.WAITS;
    }
}

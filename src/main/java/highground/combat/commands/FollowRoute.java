package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.combat.space.MoveOptions;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.movement.Route;
import highground.movement.RouteReplay;
import java.util.List;

/**
 * Follows a route that was planned on what the players know, and stops short at whatever they did not.
 *
 * @param cells from the figure's own cell on, each a step or a squeeze from the last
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
        Refusal.unless(
                cells.size() > 1 && ways.walker().grid().named(cells.getFirst()).equals(figure.at()),
                figure.name() + " is already there.");
        Route route = walkable(ways);
        if (route.stops().size() > 1 && !Move.walk(play, who, route, ways.allowance())) {
            return;
        }
        if (!route.end().equals(ways.walker().grid().named(cells.getLast()))) {
            play.tell(Event.by(figure, Event.Kind.ACTION, " stops short: something is in the way")
                    .withFlash("Stopped"));
            play.report(Values.of(STOPPED, true));
        }
    }

    /** As much of it as is open, and can be ended on. */
    public Route walkable(MoveOptions ways) {
        Route route = ways.counted(RouteReplay.of(ways.walker(), cells));
        int standable = route.stops().size();
        while (standable > 1 && !mayEndOn(ways, route.stops().get(standable - 1))) {
            standable--;
        }
        return route.first(standable);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.WAITS;
    }

    private static boolean mayEndOn(MoveOptions options, Route.Stop stop) {
        return options.allowance().covers(stop.cost())
                && options.occupant(stop.cell()).isEmpty();
    }
}

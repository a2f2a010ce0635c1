package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.combat.space.Alternation;
import highground.combat.space.Flight;
import highground.combat.space.MoveOptions;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.movement.Route;
import java.util.List;
import java.util.Optional;

/** Moves a figure by the cheapest route through its waypoints (B8). */
public record Move(String who, List<Cell> waypoints, Cell to) implements Command {
    public Move(String who, Cell to) {
        this(who, List.of(), to);
    }

    @Override
    public void apply(Play play) {
        MoveOptions ways = new MoveOptions(play.encounter(), play.figure(who));
        Refusal.unless(ways.allowance().farthest().ticks() > 0, ways.allowance().beyond());
        Route route = ways.via(waypoints).routeTo(to);
        ways.check(route);
        walk(play, who, route, ways.allowance());
    }

    /** Answers whether it got to the end. A game may halt it on the way, and then sees to the rest. */
    static boolean walk(Play play, String who, Route route, Allowance allowance) {
        int stops = play.encounter().rules().halt(play, play.figure(who), route);
        if (stops > 1) {
            arrive(play, who, route.first(stops), allowance);
        }
        play.report(Values.of("meters", route.cost().value()));
        allowance
                .gaitFor(route.cost())
                .filter(_ -> allowance.limited())
                .ifPresent(used -> play.report(Values.of("gait", used.id())));
        return stops == route.stops().size();
    }

    /** Goes the whole way, and asks nobody. */
    public static void arrive(Play play, String who, Route route, Allowance allowance) {
        Figure figure = play.figure(who).withAt(route.end());
        figure = Flight.landedIfLevel(
                play.encounter().arena(), figure.withFacing(route.lastStep().orElse(figure.facing())));
        play.set(figure);
        Optional<Allowance.Gait> gait = allowance.gaitFor(route.cost());
        Event event = Event.by(
                        figure,
                        Event.Kind.MOVE,
                        " moves " + play.encounter().unit().show(route.cost()))
                .withRoute(route.cells());
        play.tell(event.withDetail(
                gait.map(used -> Phrases.line(used.label(), used.price())).orElse("")));
        play.encounter().rules().moved(play, figure, route);
        Alternation.walked(play, figure, route);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.WAITS;
    }
}

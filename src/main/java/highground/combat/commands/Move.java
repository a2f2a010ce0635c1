package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.combat.space.Flight;
import highground.combat.space.MoveOptions;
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
        arrive(play, who, route, ways.allowance());
    }

    static void arrive(Play play, String who, Route route, Allowance allowance) {
        Figure figure = play.figure(who).withAt(route.end());
        figure = Flight.landedIfLevel(
                play.encounter().arena(), figure.withFacing(route.lastStep().orElse(figure.facing())));
        play.set(figure);
        Optional<Allowance.Gait> gait = allowance.gaitFor(route.cost());
        Event event = Event.of(Event.Kind.MOVE, figure.name() + " moves " + route.cost(), figure)
                .withRoute(route.cells());
        play.tell(event.withDetail(
                gait.map(used -> used.label() + " · " + used.price()).orElse("")));
        play.report(Values.of("meters", route.cost().value()));
        gait.ifPresent(used -> play.report(Values.of("gait", used.id())));
        play.encounter().rules().moved(play, figure, route);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.WAITS;
    }
}

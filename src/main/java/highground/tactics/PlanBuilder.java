package highground.tactics;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.FollowRoute;
import highground.combat.commands.Move;
import highground.combat.figure.Figure;
import highground.combat.space.Flight;
import highground.combat.space.MoveOptions;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.lists.Lists;
import highground.movement.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A plan in the making. What rolls no dice is tried out, so that the next step is planned from where that leaves it. */
final class PlanBuilder {
    private final Play trial;
    private final String who;
    private final List<Plan.Step> steps = new ArrayList<>();
    private final List<String> told = new ArrayList<>();
    private Route way;

    PlanBuilder(Encounter encounter, Figure figure) {
        trial = new Play(encounter);
        who = figure.id();
        way = Route.at(figure.at());
    }

    Encounter now() {
        return trial.encounter();
    }

    Figure figure() {
        return trial.figure(who);
    }

    void take(Command command, String words) {
        steps.add(new Plan.Step(command, List.of(figure())));
        Encounter before = now();
        command.apply(trial);
        Referee.settle(trial, before);
        if (!words.isEmpty() && !told.contains(words)) {
            told.add(words);
        }
    }

    /** It may have run into someone whom it had not seen. */
    void takeIfThere(Cell cell, Command command, String words) {
        if (figure().at().equals(cell)) {
            take(command, words);
        }
    }

    void walk(Route route) {
        if (route.stops().size() > 1) {
            FollowRoute command = new FollowRoute(who, route.cells());
            steps.add(new Plan.Step(command, List.of(figure())));
            // The trial goes on as if every attack on the way had missed.
            Encounter before = now();
            MoveOptions ways = new MoveOptions(before, figure());
            Route open = command.walkable(ways);
            if (open.stops().size() > 1) {
                Move.arrive(trial, who, open, ways.allowance());
                Referee.settle(trial, before);
            }
            way = way.then(route.first(Math.max(1, route.cells().indexOf(figure().at()) + 1)));
        }
    }

    Plan striking(KnownFight known, AttackOption option) {
        Figure there = option.stand().figure();
        Route route = known.ways.follow(there.at());
        List<Figure> others =
                Lists.without(option.touched(), figure -> figure.id().equals(who));
        if (route.stops().size() > 1) {
            steps.add(new Plan.Step(new FollowRoute(who, route.cells()), with(known.me, others)));
        }
        Figure arrived = known.on(there.at());
        if (!arrived.elevation().equals(there.elevation())) {
            steps.add(
                    new Plan.Step(new Act(Flight.to(who, known.known.arena().altitude(there))), with(arrived, others)));
        }
        option.actions().forEach(action -> steps.add(new Plan.Step(new Act(action), with(there, others))));
        Route whole = way.then(route);
        Figure target = known.known.figure(option.blow().target());
        return new Plan(
                there.facingToward(target),
                List.copyOf(steps),
                whole,
                Optional.of(option.blow()),
                () -> PlanWording.striking(known, told, whole, option, target));
    }

    private static List<Figure> with(Figure first, List<Figure> rest) {
        return Lists.concat(List.of(first), rest);
    }

    Plan waiting(String aim, Optional<Action> defense) {
        defense.ifPresent(action -> steps.add(new Plan.Step(new Act(action), List.of(figure()))));
        return new Plan(
                figure(),
                List.copyOf(steps),
                way,
                Optional.empty(),
                () -> PlanWording.waiting(now(), told, way, aim, defense.isPresent()));
    }
}

package highground.table.drag;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.FollowRoute;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.HouseRules;
import highground.combat.game.Order;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.combat.space.MoveOptions;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.movement.Route;
import highground.table.views.CardPreviews;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.map.ReachView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One token in hand, as one viewer knows the map: its reach, what each drop would cost and win, and the drop itself. */
public final class Drag {
    /**
     * What letting go does.
     *
     * @param command nothing when the token only goes back
     * @param attack the card to open afterwards, when it was dropped on an enemy
     * @param remark what to say once the move is made, or empty
     */
    public record Drop(Optional<Command> command, Optional<Action> attack, String refusal, String remark) {
        Drop(Optional<Command> command, Optional<Action> attack, String refusal) {
            this(command, attack, refusal, "");
        }
    }

    private record Plan(
            Optional<Route> route, Optional<AttackPreviews.Prospect> prospect, boolean strikes, String refusal) {}

    private final Viewer viewer;
    private final Optional<Action> wake;
    private final String outOfTurn;
    private final Encounter encounter;
    private final Figure figure;
    private final List<Figure> enemies;
    private final AttackPreviews attackPreviews;
    private final MoveOptions fromOrigin;
    private final Map<Cell, Plan> plans = new HashMap<>();
    private List<Cell> waypoints = List.of();
    private MoveOptions ways;

    /** Takes the encounter as the viewer knows it. */
    public Drag(Encounter seen, String who, Viewer viewer) {
        this.viewer = viewer;
        Ruleset rules = seen.rules();
        Figure held = seen.figure(who);
        Allowance now = rules.allowance(seen, held);
        Order order = rules.order(seen);
        boolean waiting = now.limited() && now.gaits().isEmpty() && !order.isTurnOf(who);
        Play woken = new Play(seen);
        wake = waiting
                ? rules.turnForDragged(seen, held)
                        .filter(action -> Refusal.of(() -> woken.take(action)).isEmpty())
                : Optional.empty();
        outOfTurn = waiting && wake.isEmpty() ? now.beyond() : "";
        Encounter ready = wake.isPresent() ? woken.encounter() : waiting ? rules.onTurnOf(seen, held) : seen;
        encounter = held.inParty() ? blindToHidden(ready) : ready;
        figure = encounter.figure(who);
        enemies = encounter.figures().stream()
                .filter(other -> other.opposes(figure) && !other.isOut())
                .toList();
        attackPreviews = new AttackPreviews(encounter, figure, order.fighting() ? enemies : List.of());
        fromOrigin = new MoveOptions(encounter, figure);
        ways = fromOrigin;
    }

    /** Even under the GM's finger a hero's route must not bend round someone hidden: the TV would show it. */
    static Encounter blindToHidden(Encounter encounter) {
        return encounter.withFigures(encounter.figures().stream()
                .map(other -> other.hidden() && !other.inParty() ? other.withPosture(Posture.OUT) : other)
                .toList());
    }

    public Figure figure() {
        return figure;
    }

    /** A waypoint that no route leads to is passed over. Answers whether they changed. */
    public boolean setWaypoints(List<Cell> next) {
        if (next.equals(waypoints)) {
            return false;
        }
        waypoints = List.copyOf(next);
        plans.clear();
        ways = fromOrigin;
        next.forEach(waypoint -> Refusal.of(() -> ways = ways.via(List.of(waypoint))));
        return true;
    }

    /** As it shows on a floor: each column stands for the surface that is seen in it. */
    public ReachView reach(boolean hints, int shown) {
        UnaryOperator<Cell> meant =
                column -> ways.walker().grid().named(encounter.floors().seenFrom(shown, column));
        List<ReachView.Band> bands = new ArrayList<>();
        List<Allowance.Gait> gaits = ways.allowance().gaits();
        for (int rank = 0; rank < gaits.size(); rank++) {
            Allowance.Gait gait = gaits.get(rank);
            CellSet cells = explored(ways.endsWithin(gait.left(), meant), meant);
            if (gait.left().ticks() > 0 && !cells.isEmpty()) {
                bands.add(new ReachView.Band(
                        Math.min(rank, 2),
                        gait.label().toLowerCase(Locale.ROOT) + " "
                                + encounter.unit().show(gait.total()),
                        cells));
            }
        }
        Meters first = gaits.stream()
                .map(Allowance.Gait::left)
                .filter(left -> left.ticks() > 0)
                .findFirst()
                .orElse(Meters.ZERO);
        CellSet passed = bands.isEmpty()
                ? CellSet.NONE
                : CellSet.of(encounter.figures().stream()
                        .flatMap(other -> other.block().cells().stream())
                        .filter(cell -> ways.cost(meant.apply(cell))
                                .filter(cost -> cost.atMost(first))
                                .isPresent())
                        .toList());
        ReachView.Hints marked = hints && !bands.isEmpty()
                ? ReachHints.of(
                        encounter,
                        figure,
                        enemies,
                        ways,
                        bands.getLast().cells(),
                        bands.getFirst().cells(),
                        meant)
                : ReachView.Hints.NONE;
        return new ReachView(
                figure.id(),
                bands,
                passed,
                marked,
                encounter.has(Feature.BACKS) ? enemies.stream().map(Figure::id).toList() : List.of(),
                encounter.arena().rules().behind());
    }

    /** The players' map takes unexplored cells for open ground, so their reach would spill through unknown walls. */
    private CellSet explored(CellSet columns, UnaryOperator<Cell> meant) {
        return viewer == Viewer.GM || encounter.fog().mode() == Fog.Mode.NONE
                ? columns
                : columns.where((x, y) -> encounter.fog().shows(meant.apply(new Cell(x, y))));
    }

    public DragView over(Cell cell) {
        Plan plan = plan(cell);
        Optional<Forecast> forecast =
                plan.prospect.map(prospect -> CardPreviews.forecast(encounter, prospect.card(), viewer));
        if (plan.route.isEmpty()) {
            return DragView.of(figure.id(), cell, figure.facing())
                    .withWaypoints(waypoints)
                    .withRank(DragView.TOO_FAR)
                    .withForecast(forecast)
                    .withRefusal(plan.refusal);
        }
        Route route = plan.route.get();
        List<DragView.Step> steps = route.stops().stream()
                .map(stop -> new DragView.Step(stop.cell(), rank(stop.cost()), stop.bends()))
                .toList();
        Facing facing = plan.prospect
                .filter(_ -> plan.strikes)
                .map(prospect -> figure.withAt(route.end())
                        .facingToward(prospect.target())
                        .facing())
                .or(route::lastStep)
                .orElse(figure.facing());
        String gait = ways.allowance()
                .gaitFor(route.cost())
                .map(used -> Phrases.line(used.label(), used.price()))
                .orElse(ways.allowance().limited() ? "Too far" : "");
        return DragView.of(figure.id(), route.end(), facing)
                .withRoute(steps)
                .withWaypoints(waypoints)
                .withMeters(encounter.unit().show(route.cost()))
                .withGait(gait)
                .withRank(rank(route.cost()))
                .withForecast(forecast)
                .withRefusal(plan.refusal)
                .withSwings(provoked(route));
    }

    /** A player may know that a foe gets a swing, and not how good it is. */
    private List<String> provoked(Route route) {
        return encounter.rules().provoked(encounter, figure, route).stream()
                .filter(swing -> !swing.attacker().hidden())
                .map(swing -> swing.attacker().name() + " gets a swing"
                        + (swing.chance().isPresent()
                                        && (viewer == Viewer.GM || HouseRules.showsChances(encounter.house()))
                                ? ": " + CardPreviews.percent(swing.chance().getAsDouble())
                                : ""))
                .toList();
    }

    /** The allowance as it would stand after a drop there, for the dock's running total. */
    public Allowance allowanceAfter(Cell cell) {
        Allowance now = ways.allowance();
        Meters more = plan(cell).route.map(Route::cost).orElse(Meters.ZERO);
        return new Allowance(now.limited(), now.gaits(), now.used().plus(more), now.beyond());
    }

    public Drop drop(Cell cell) {
        Plan plan = plan(cell);
        if (!plan.refusal.isEmpty() || plan.route.isEmpty()) {
            return new Drop(Optional.empty(), Optional.empty(), plan.refusal);
        }
        List<Command> commands = new ArrayList<>();
        List<Cell> cells = plan.route.get().cells();
        if (cells.size() > 1 || plan.strikes) {
            wake.ifPresent(action -> commands.add(new Act(action)));
        }
        if (cells.size() > 1) {
            commands.add(new FollowRoute(figure.id(), cells));
        }
        Optional<Action> attack = plan.prospect
                .filter(_ -> plan.strikes)
                .map(prospect -> Action.attack(figure.id(), prospect.target().id()));
        return new Drop(commands.isEmpty() ? Optional.empty() : Optional.of(new CommandBatch(commands)), attack, "");
    }

    private int rank(Meters cost) {
        Allowance allowance = ways.allowance();
        return allowance
                .gaitFor(cost)
                .map(gait -> Math.min(2, allowance.gaits().indexOf(gait)))
                .orElse(
                        allowance.limited()
                                ? DragView.TOO_FAR
                                : allowance.gaits().isEmpty() ? 0 : 2);
    }

    /** A wavering finger comes back to the same cells, and the label, the dock and the drop all ask. */
    private Plan plan(Cell cell) {
        return plans.computeIfAbsent(ways.walker().grid().named(cell), this::planAnew);
    }

    /** Whom a drop there would attack. */
    Optional<Figure> enemyAt(Cell cell) {
        return ways.occupant(cell)
                .filter(other -> figure.opposes(other)
                        && encounter.rules().hasAttacks()
                        && encounter.order().fighting());
    }

    private Plan planAnew(Cell cell) {
        if (cell.equals(figure.at())) {
            return new Plan(Optional.of(Route.at(cell)), Optional.empty(), false, "");
        }
        Optional<Figure> enemy = enemyAt(cell);
        if (enemy.isPresent()) {
            return approach(enemy.get());
        }
        try {
            Route route = ways.follow(cell);
            Optional<String> refusal = Refusal.of(() -> ways.check(route));
            return new Plan(
                    Optional.of(route),
                    refusal.isEmpty() ? attackPreviews.after(route) : Optional.empty(),
                    false,
                    refusal.orElse(outOfTurn));
        } catch (Refusal noRoute) {
            return new Plan(Optional.empty(), Optional.empty(), false, noRoute.reason());
        }
    }

    /** The best cell to strike from, which may be the one that the figure stands on. */
    private Plan approach(Figure enemy) {
        Stream<Route> moves = ReachHints.beside(figure, enemy).cells().stream()
                .flatMap(column -> encounter.floors().upward().stream().map(column::on))
                .map(ways.walker().grid()::named)
                .distinct()
                .filter(cell -> !cell.equals(figure.at()) && ways.occupant(cell).isEmpty())
                .filter(cell -> ways.cost(cell).filter(ways.allowance()::covers).isPresent())
                .map(ways::follow);
        Optional<AttackPreviews.Prospect> best =
                attackPreviews.against(enemy, Stream.concat(Stream.of(Route.at(figure.at())), moves));
        String refusal = best.isPresent()
                ? outOfTurn
                : encounter
                        .card(Action.attack(figure.id(), enemy.id()))
                        .map(Card::refusal)
                        .orElse(enemy.name() + " is already there.");
        return new Plan(best.map(AttackPreviews.Prospect::route), best, true, refusal);
    }
}

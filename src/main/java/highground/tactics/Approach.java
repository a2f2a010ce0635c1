package highground.tactics;

import highground.board.Doors;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Arena;
import highground.combat.Command;
import highground.combat.OnFloor;
import highground.combat.commands.Act;
import highground.combat.commands.TryDoor;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.seen.Visibility;
import highground.combat.space.DoorReach;
import highground.combat.space.Flight;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.movement.Reach;
import highground.movement.Route;
import highground.movement.Walker;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the way toward a place, through any doors that are not locked. It is for one thread. */
final class Approach {
    private @Nullable Arena opened;

    /**
     * As far as a figure gets before it must look again.
     *
     * @param then what it does at the end of the route, such as opening a door
     */
    record Stretch(Route route, Optional<Command> then, boolean door) {}

    /** Nothing if no way leads nearer. */
    Optional<Stretch> toward(KnownFight known, Figure goal) {
        Figure me = known.me;
        if (known.ways.allowance().farthest().ticks() <= 0) {
            return Optional.empty();
        }
        Arena arena = withDoorsOpen(known.known.arena());
        Walker anywhere = new Walker(arena.steps(me), known.ways.walker().mayClimb(), List.of());
        Optional<Route> whole = Stream.concat(
                        Stream.of(goal.at()),
                        goal.block().grown(me.size()).cells().stream()
                                .map(cell -> cell.on(goal.at().floor())))
                .filter(anywhere.grid()::fits)
                .limit(2)
                .flatMap(end -> Reach.route(anywhere, me.at(), end).stream())
                .findFirst()
                .filter(route -> !me.isAloft() || new Position(arena, me.withAt(route.end()), goal).inSight());
        return whole.isPresent() ? along(known, whole.get(), goal) : byAnotherHeight(known, goal);
    }

    /** A flier lands to go indoors, and takes off where no way leads on foot. */
    private static Optional<Stretch> byAnotherHeight(KnownFight known, Figure goal) {
        Figure me = known.me;
        Arena arena = known.known.arena();
        Action fly = Flight.to(
                me.id(),
                me.isAloft()
                        ? Meters.ZERO
                        : Meters.of(Math.max(
                                        0,
                                        arena.height(goal)
                                                .minus(arena.height(me))
                                                .value())
                                + 1));
        return Optional.of(new Stretch(Route.at(me.at()), Optional.of(new Act(fly)), false))
                .filter(_ -> me.canFlyNow()
                        && Flight.FLYING.refusal(known.known, fly).isEmpty());
    }

    private static Optional<Stretch> along(KnownFight known, Route whole, Figure goal) {
        List<Route.Stop> stops = whole.stops();
        Meters pace = pace(known, whole.cost());
        boolean seeksALine = known.mine.range().ticks() > 0 && !new Visibility(known.known).sees(known.me, goal);
        Cell end = known.me.at();
        for (int i = 0; i + 1 < stops.size(); i++) {
            Cell here = stops.get(i).cell();
            if (known.ways.cost(here).filter(cost -> cost.atMost(pace)).isPresent()
                    && known.ways.occupant(here).isEmpty()) {
                end = here;
                if (seeksALine && new Visibility(known.known).sees(known.on(here), goal)) {
                    break;
                }
            }
            Optional<Stretch> door = throughDoor(known, end, stops.get(i), stops.get(i + 1));
            if (door.isPresent()) {
                return door;
            }
            if (!stops.get(i).cost().atMost(pace)) {
                break;
            }
        }
        return end.equals(known.me.at())
                ? offTheStairs(known)
                : Optional.of(new Stretch(known.ways.follow(end), Optional.empty(), false));
    }

    /** Two enemies at the ends of one stair can neither strike nor pass, so one of them makes room. */
    private static Optional<Stretch> offTheStairs(KnownFight known) {
        Cell here = known.me.at();
        return known.known.floors().linksFrom(here).isEmpty()
                ? Optional.empty()
                : Stream.of(Facing.values())
                        .map(here::step)
                        .filter(cell -> known.ways
                                        .cost(cell)
                                        .filter(cost -> cost.atMost(known.freeMove()))
                                        .isPresent()
                                && known.ways.occupant(cell).isEmpty())
                        .findFirst()
                        .map(cell -> new Stretch(known.ways.follow(cell), Optional.empty(), false));
    }

    /** The slowest gait after which the rest is a stroll; or if there is none, the fastest. */
    private static Meters pace(KnownFight known, Meters distance) {
        Allowance allowance = known.ways.allowance();
        return allowance.gaits().stream()
                .map(Allowance.Gait::left)
                .filter(left -> left.ticks() > 0 && distance.minus(left).atMost(known.mine.walk()))
                .findFirst()
                .orElse(allowance.farthest());
    }

    private static Optional<Stretch> throughDoor(KnownFight known, Cell stand, Route.Stop from, Route.Stop to) {
        int floor = from.cell().floor();
        Layout layout = known.known.floors().get(floor).layout();
        Block both = Block.square(from.cell(), known.me.size()).union(Block.square(to.cell(), known.me.size()));
        List<Wall> shut = layout.board().wallsNear(both).stream()
                .filter(wall -> wall.isDoor() && layout.stopsMovement(wall) && opens(layout, wall))
                .toList();
        if (shut.isEmpty()
                || new Walker(known.ways.walker().grid(), true, List.of())
                        .leg(from.cell(), to.cell())
                        .isPresent()) {
            return Optional.empty();
        }
        return shut.stream()
                .map(Wall::line)
                .sorted(Comparator.comparingDouble(door -> door.distanceTo(both.center())))
                .filter(door -> DoorReach.reaches(known.known.arena(), known.on(stand), floor, door))
                .findFirst()
                .map(door -> new Stretch(
                        known.ways.follow(stand), Optional.of(new OnFloor(floor, new TryDoor(door, true))), true));
    }

    /** A secret door is the GM's to give away. */
    private static boolean opens(Layout layout, Wall door) {
        return layout.doors().state(door.line()) != Doors.State.LOCKED
                && (door.kind() != Wall.Kind.SECRET || layout.doors().revealed().contains(door.line()));
    }

    private Arena withDoorsOpen(Arena arena) {
        Floors floors = arena.floors();
        for (int number = 0; number < floors.count(); number++) {
            Layout layout = floors.get(number).layout();
            Map<Segment, Doors.State> states = new HashMap<>(layout.doors().states());
            layout.board().walls().stream()
                    .filter(wall -> wall.isDoor() && opens(layout, wall))
                    .forEach(door -> states.put(door.line(), Doors.State.OPEN));
            if (!states.equals(layout.doors().states())) {
                floors = floors.with(
                        number,
                        new Layout(
                                layout.board(), new Doors(states, layout.doors().revealed())));
            }
        }
        if (floors.equals(arena.floors())) {
            return arena;
        }
        if (opened == null || !opened.floors().equals(floors) || !opened.house().equals(arena.house())) {
            opened = arena.with(floors);
        }
        return opened;
    }
}

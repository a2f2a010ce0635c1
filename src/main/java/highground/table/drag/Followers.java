package highground.table.drag;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.space.MoveOptions;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.movement.Reach;
import highground.movement.Route;
import highground.movement.RouteReplay;
import highground.movement.Walker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the rest of the party goes when its leader has walked a route, and which way. It asks only floods. */
final class Followers {
    /** In cells on foot from the leader, beyond what a single file needs. */
    private static final int ROOM = 5;

    // What makes a place worse, in cells of distance.
    private static final int ROUND_A_CORNER = 5;
    private static final int ON_ANOTHER_FLOOR = 18;
    private static final int AHEAD = 12;
    private static final int BEYOND_A_DOOR = 24;
    private static final int IN_THE_FOG = 48;

    /**
     * One follower's way.
     *
     * @param cells from its own cell to its place; only the one if it stands well already. A preview need not work them out.
     */
    record Walk(Figure who, Cell place, Supplier<List<Cell>> cells) {}

    private final Figure leader;
    private final List<Cell> trail;
    private final List<Walk> walks = new ArrayList<>();
    private final List<Figure> staying = new ArrayList<>();
    private Encounter encounter;

    /**
     * Works it out.
     *
     * @param trail the leader's route
     * @param promised the places that a preview showed, by id; each is kept if it can be
     */
    Followers(Encounter seen, String leaderId, List<Cell> trail, List<String> ids, Map<String, Cell> promised) {
        this.trail = trail;
        leader = seen.figure(leaderId).withAt(trail.getLast());
        encounter = Drag.blindToHidden(seen).with(leader);
        List<Figure> party = ids.stream().map(seen::figure).toList();
        Meters near = cells(ROOM + party.stream().mapToInt(Figure::size).sum());
        Walker anyone = new Walker(
                encounter.arena().steps(1),
                true,
                encounter.figures().stream()
                        .filter(other -> other.posture() == Posture.UP && other.opposes(leader))
                        .collect(Collectors.groupingBy(
                                other -> other.at().floor(), Collectors.mapping(Figure::block, Collectors.toList()))));
        List<Cell> places = bestFirst(anyone, near);
        // The nearest goes first, and so makes room for the next in a passage.
        Map<String, Meters> away = new HashMap<>();
        party.forEach(one -> away.put(
                one.id(),
                Reach.route(anyone, one.at(), leader.at()).map(Route::cost).orElse(Meters.ENDLESS)));
        party.stream()
                .sorted(Comparator.comparing(one -> away.getOrDefault(one.id(), Meters.ENDLESS)))
                .forEach(one -> follow(
                        one,
                        Stream.concat(
                                Stream.ofNullable(promised.get(one.id())).filter(places::contains), places.stream())));
    }

    /** In the order in which they must walk. */
    List<Walk> walks() {
        return walks;
    }

    /** The places that exploring on the way cannot prove to be bad ones. */
    Map<String, Cell> surePlaces() {
        return walks.stream()
                .filter(walk -> isKnown(walk.place()))
                .collect(Collectors.toMap(walk -> walk.who().id(), Walk::place));
    }

    /** Names whoever stays behind; empty if all come along. */
    String whoStays() {
        List<String> names = staying.stream().map(Figure::name).toList();
        if (names.isEmpty()) {
            return "";
        }
        String others = String.join(", ", names.subList(0, names.size() - 1));
        return (others.isEmpty() ? "" : others + " and ") + names.getLast() + " cannot follow.";
    }

    private Meters cells(double count) {
        return encounter.board().cellWidth().times(count);
    }

    private boolean isKnown(Cell cell) {
        return encounter.fog().shows(cell) || trail.contains(cell);
    }

    private List<Cell> bestFirst(Walker anyone, Meters near) {
        Reach fromLeader = Reach.from(anyone, leader.at(), near);
        // Whatever is farther than the leader from where the leader just was lies ahead.
        Reach fromBehind = Reach.from(anyone, trail.get(Math.max(0, trail.size() - 3)), near.times(2));
        Meters abreast = fromBehind.cost(leader.at()).orElse(near).plus(cells(0.5));
        Floors floors = encounter.floors();
        boolean doorsNear = floors.all().stream()
                .flatMap(floor -> floor.board().wallsNear(fromLeader.window()).stream())
                .anyMatch(Wall::isDoor);
        Map<Cell, Meters> scores = new LinkedHashMap<>();
        for (Cell cell : floors.upward().stream()
                .flatMap(floor -> fromLeader.window().cells().stream().map(column -> column.on(floor)))
                .toList()) {
            fromLeader.cost(cell).ifPresent(cost -> {
                Meters back = fromBehind.cost(cell).orElse(near.times(2));
                boolean inSight = trail.contains(cell)
                        || encounter.position(leader, leader.withAt(cell)).inSight();
                int drawbacks = (inSight ? 0 : ROUND_A_CORNER)
                        + (cell.floor() == leader.at().floor() ? 0 : ON_ANOTHER_FLOOR)
                        + (back.atMost(abreast) ? 0 : AHEAD)
                        + (doorsNear && passesDoor(fromLeader.routeTo(cell).orElseThrow()) ? BEYOND_A_DOOR : 0)
                        + (isKnown(cell) ? 0 : IN_THE_FOG);
                scores.put(cell, cost.times(2).plus(back).plus(cells(drawbacks)));
            });
        }
        return scores.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean passesDoor(Route way) {
        Board board = encounter.floors().get(way.end().floor()).board();
        List<Point> points = way.stops().stream()
                .flatMap(stop -> Stream.concat(stop.bends().stream(), Stream.of(board.middle(stop.cell()))))
                .toList();
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Segment(points.get(i - 1), points.get(i)))
                .anyMatch(step -> board.wallsNear(step).stream()
                        .anyMatch(wall -> wall.isDoor() && wall.line().touches(step)));
    }

    private void follow(Figure follower, Stream<Cell> places) {
        MoveOptions ways = new MoveOptions(encounter, follower);
        List<Cell> free = places.filter(cell ->
                        ways.walker().grid().fits(cell) && ways.occupant(cell).isEmpty())
                .toList();
        if (free.isEmpty() || ways.allowance().farthest().ticks() <= 0) {
            staying.add(follower);
            return;
        }
        // One search nearly always settles it, and is far quicker than a flood.
        Optional<Cell> place = Reach.route(ways.walker(), follower.at(), free.getFirst())
                .map(Route::end)
                .or(() -> free.stream()
                        .filter(cell -> ways.cost(cell).isPresent())
                        .findFirst());
        if (place.isEmpty()) {
            staying.add(follower);
            return;
        }
        walks.add(new Walk(
                follower,
                place.get(),
                () -> inFootsteps(ways, follower, place.get())
                        .orElseGet(() -> ways.routeTo(place.get()).cells())));
        encounter = encounter.with(follower.withAt(place.get()));
    }

    /** Onto the trail, along it, and off to the place: what the leader walked round, so does everyone. */
    private Optional<List<Cell>> inFootsteps(MoveOptions ways, Figure follower, Cell place) {
        Walker walker = ways.walker();
        Reach onto = Reach.from(walker, follower.at(), cells(4 * ROOM));
        int join = nearestOnTrail(onto);
        int leave = nearestOnTrail(Reach.from(walker, place, cells(ROOM)));
        // Near the end there is nothing to go round, and the trail would only be a detour.
        if (join < 0 || leave - join < 2 || place.equals(follower.at())) {
            return Optional.empty();
        }
        return Reach.route(walker, trail.get(leave), place)
                .map(off -> Stream.of(
                                onto.routeTo(trail.get(join)).orElseThrow().cells(),
                                trail.subList(join + 1, leave),
                                off.cells())
                        .flatMap(List::stream)
                        .toList())
                .filter(cells -> RouteReplay.of(walker, cells).cells().equals(cells));
    }

    /** An index into the trail, short of the leader's own cell; −1 if the flood reached none of it. */
    private int nearestOnTrail(Reach reach) {
        return IntStream.range(0, trail.size() - 1)
                .boxed()
                .filter(i -> reach.cost(trail.get(i)).isPresent())
                .min(Comparator.comparing(i -> reach.cost(trail.get(i)).orElseThrow()))
                .orElse(-1);
    }
}

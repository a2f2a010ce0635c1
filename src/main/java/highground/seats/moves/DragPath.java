package highground.seats.moves;

import highground.board.Floors;
import highground.board.Link;
import highground.combat.Encounter;
import highground.combat.edits.MapWords;
import highground.combat.figure.Figure;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.lists.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which floor each cell of a drag is on. A drag stays at its level, and the screen shows the floor that it reaches. */
final class DragPath {

    private final Figure figure;
    private final ShownFloor shown;

    /** The waypoints of each floor that was left, and the two ends of the way out of it. */
    private final Deque<List<Cell>> behind = new ArrayDeque<>();

    private final List<Cell> pins = new ArrayList<>();
    private Encounter seen;
    private int homeFloor;
    private Cell place;
    private Cell column;

    /** The link that was just taken. Resting on it does nothing more until the finger has left it. */
    private Optional<Link> taken = Optional.empty();

    DragPath(Encounter seen, Figure figure, ShownFloor shown) {
        this.seen = seen;
        this.figure = figure;
        this.shown = shown;
        homeFloor = shown.get();
        place = figure.at();
        column = place.flat();
    }

    /** Another seat changed the map, or showed more of it. */
    void follow(Encounter next) {
        seen = next;
        place = floors().has(place.floor()) ? place : shown.surface(column);
    }

    private Floors floors() {
        return seen.floors();
    }

    Cell place() {
        return place;
    }

    List<Cell> waypoints() {
        return Stream.concat(behind.stream().flatMap(List::stream), pins.stream())
                .toList();
    }

    /** A waypoint stays on the floor on which it was set. */
    void pin(List<Cell> columns) {
        int kept = 0;
        while (kept < Math.min(pins.size(), columns.size())
                && pins.get(kept).flat().equals(columns.get(kept).flat())) {
            kept++;
        }
        pins.subList(kept, pins.size()).clear();
        columns.subList(kept, columns.size()).forEach(added -> pins.add(shown.surface(added)));
    }

    void slideTo(Cell next) {
        if (floors().count() > 1
                && floors().block().contains(next)
                && floors().block().contains(column)
                && !figure.isAloft()) {
            Segment way = Segment.between(column, next);
            for (int step = 1, steps = column.stepsTo(next); step <= steps; step++) {
                stepTo(way.at((double) step / steps).cell());
            }
            if (column.equals(next.flat())) {
                return;
            }
        }
        jumpTo(next);
    }

    /** Ordinary steps lead from one floor to the next, as up a ramp. Slipping over an edge does not. */
    private void stepTo(Cell next) {
        Cell from = place;
        jumpTo(next);
        if (viewOf(from) == shown.get() && floors().tile(from).terrain().passable()) {
            Stream.concat(
                            Stream.of(place, next.on(from.floor())),
                            floors().upward().stream().map(next::on))
                    .filter(cell -> floors().get(cell.floor()).hasSurface(cell) || cell.equals(place))
                    .filter(cell -> floors().tile(cell).terrain().passable()
                            && Math.abs(floors().height(cell)
                                            .minus(floors().height(from))
                                            .ticks())
                                    <= seen.arena().rules().step().ticks())
                    .findFirst()
                    .ifPresent(level -> {
                        place = level;
                        shown.show(viewOf(level));
                    });
        }
    }

    void jumpTo(Cell next) {
        if (!next.flat().equals(column) || taken.isEmpty()) {
            place = figure.isAloft() ? seen.arena().steps(figure).named(next) : shown.surface(next);
        }
        column = next.flat();
        taken = taken.filter(
                link -> link.from().flat().equals(column) || link.to().flat().equals(column));
    }

    /** To someone's own cell, on whatever floor. */
    void aimAt(Cell exactly) {
        place = exactly;
        column = exactly.flat();
    }

    /** The seat picked another floor in the middle of the move. */
    void floorPicked() {
        homeFloor = shown.get();
        taken = Optional.empty();
        jumpTo(column);
    }

    private int viewOf(Cell cell) {
        return floors().viewOf(cell, floors().height(cell));
    }

    /** The stairs or ladder that resting here would take. */
    private Optional<Link> link() {
        return taken.isPresent() || figure.isAloft() || isOnAFoe()
                ? Optional.empty()
                : Block.square(place, figure.size()).cells().stream()
                        .flatMap(cell -> floors().linksFrom(cell.on(place.floor())).stream())
                        .filter(link -> viewOf(link.to()) != shown.get())
                        .findFirst();
    }

    /** A drag onto someone who holds the stairs closes in on them. */
    private boolean isOnAFoe() {
        return seen.figures().stream()
                .anyMatch(other -> other.opposes(figure) && !other.isOut() && other.covers(place));
    }

    /** "Up to Gallery", or empty. */
    String way() {
        return link().map(link -> {
                    String name = floors().get(viewOf(link.to())).name();
                    return (floors().height(link.to()).atMost(floors().height(link.from())) ? "Down" : "Up")
                            + (name.isEmpty() ? " the " + MapWords.of(link.kind()) : " to " + name);
                })
                .orElse("");
    }

    /** Coming back by the same way takes the way there off the route. */
    void rest() {
        link().ifPresent(link -> {
            Cell beyond = cornerOver(link.to());
            if (!behind.isEmpty()
                    && Block.square(behind.getLast().getLast(), figure.size()).contains(link.from())
                    && behind.getLast().getLast().floor() == link.from().floor()) {
                behind.removeLast();
            } else {
                behind.add(Lists.concat(pins, List.of(place, beyond)));
            }
            pins.clear();
            place = beyond;
            taken = Optional.of(new Link(column, link.to(), link.kind()));
            shown.show(viewOf(link.to()));
        });
    }

    private Cell cornerOver(Cell end) {
        return end.cornersOver(figure.size()).stream()
                .filter(seen.arena().steps(figure.size())::fits)
                .findFirst()
                .orElse(end);
    }

    /** Shows the floor from before the drag again. If the figure does move, the screen then follows it. */
    void end() {
        shown.show(homeFloor);
    }
}

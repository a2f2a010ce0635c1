package highground.combat.space;

import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Terrain;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.sight.LineOfSight;
import java.util.List;
import java.util.Optional;

/**
 * Where a push of one cell would end (B19). The card and the push itself both ask this.
 *
 * @param after the target once it has come to rest
 * @param obstacle what is in the way, such as "A wall"; empty if the target gives way
 */
public record Shove(Figure before, Figure after, String obstacle) {
    public static Shove of(Encounter encounter, Figure attacker, Figure target) {
        Arena arena = encounter.arena();
        Facing way = Facing.toward(attacker.block().center(), target.block().center());
        Figure pushed = target.withAt(target.at().step(way));
        Optional<String> obstacle = !arena.floors().block().contains(pushed.block())
                ? Optional.of("The map’s edge")
                : target.isAloft()
                        ? Optional.of("A wall")
                                .filter(_ -> arena.steps(target)
                                        .cost(target.at(), way, true)
                                        .isEmpty())
                        : barrier(arena, target, way);
        if (obstacle.isPresent()) {
            return new Shove(target, target, obstacle.get());
        }
        if (target.isAloft()) {
            return ifFree(
                    encounter,
                    target,
                    Flight.landedIfLevel(
                            arena, pushed.withAt(arena.steps(target).named(pushed.at()))));
        }
        Meters step = arena.rules().step();
        Meters height = arena.height(target);
        // What the players only guess to be ground is taken for ground.
        Optional<Figure> level = arena.floors()
                .under(pushed.at(), pushed.size(), height.plus(step))
                .or(() -> Optional.of(pushed.at())
                        .filter(cell -> arena.floors().tile(cell).terrain() != Terrain.AIR))
                .map(pushed::withAt)
                .filter(there -> height.minus(arena.height(there)).atMost(step));
        if (level.isPresent() && arena.steps(target.size()).fits(level.get().at())) {
            return ifFree(encounter, target, level.get());
        }
        Figure landed = Falls.landing(encounter, pushed, height.plus(step));
        return level.isEmpty() || landed.hasFallen()
                ? new Shove(target, landed, "")
                : new Shove(target, target, "An obstacle");
    }

    /** A quick look, for whoever weighs many places: false only where the push is sure to end on level ground. */
    public static boolean mayFall(Encounter encounter, Figure attacker, Figure target) {
        Floors floors = encounter.floors();
        Cell next = target.at()
                .step(Facing.toward(attacker.block().center(), target.block().center()));
        return !target.isAloft()
                && floors.contains(next)
                && (floors.tile(next).terrain().isHole()
                        || !encounter
                                .arena()
                                .height(target)
                                .minus(floors.height(next, target.size()))
                                .atMost(encounter.arena().rules().step()));
    }

    private static Shove ifFree(Encounter encounter, Figure before, Figure after) {
        return encounter
                .inTheWayOf(after)
                .map(other -> new Shove(before, before, other.name()))
                .orElseGet(() -> new Shove(before, after, ""));
    }

    /** Like a step, except that no drop is too deep. */
    private static Optional<String> barrier(Arena arena, Figure target, Facing way) {
        Floors floors = arena.floors();
        Layout layout = floors.get(target.at().floor()).layout();
        Meters highest = arena.height(target).plus(arena.rules().step());
        for (Cell cell : target.block().cells()) {
            Cell next = cell.step(way);
            Segment step = Segment.between(cell, next);
            if (new LineOfSight(layout, cell, next).stopsBlows(Meters.ZERO, Meters.ZERO)
                    || layout.board().tile(next).terrain() == Terrain.SOLID
                    || layout.bars(step)) {
                return Optional.of("A wall");
            }
            for (int number : floors.upward()) {
                Floor floor = floors.get(number);
                if (floor.hasSurface(next)
                        && !floor.height(next).atMost(highest)
                        && (number == target.at().floor()
                                || floor.underside(next).atMost(highest))) {
                    return Optional.of("Higher ground");
                }
            }
        }
        return Optional.empty();
    }

    /** For the card. */
    public String words(Arena arena) {
        if (!obstacle.isEmpty()) {
            return obstacle + " is in the way: a win moves nobody";
        }
        String pushes = "A win pushes " + before.name();
        if (after.hasFallen()) {
            return pushes
                    + (arena.floors().tile(after.at()).terrain() == Terrain.PIT
                            ? " into the pit, and out of the fight"
                            : " over the edge, into the depths");
        }
        Meters fall = arena.height(before).minus(arena.height(after));
        return fall.atMost(arena.rules().step())
                ? pushes + " one cell back"
                : pushes + " over the edge: a fall of " + arena.unit().show(fall);
    }

    public void apply(Play play) {
        if (!obstacle.isEmpty()) {
            play.tell(Event.by(before, Event.Kind.ACTION, " has nowhere to be pushed"));
            return;
        }
        play.tell(Event.of(Event.Kind.MOVE, before.name() + " is pushed back", after)
                .withRoute(List.of(before.at(), after.at())));
        Falls.land(play, after, play.encounter().arena().height(before));
    }
}

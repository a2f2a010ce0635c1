package highground.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Enclosure;
import highground.board.Floors;
import highground.board.Link;
import highground.board.RandomFloors;
import highground.board.Terrain;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.combat.space.AreaEffect;
import highground.combat.space.Position;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.rules.cinematic.Cinematic;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** B16 and B17 on random buildings. */
class FloorsPropertiesTest {
    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void reachAgreesWithASlowSearchOverAllSurfaces(@ForAll long seed) {
        Random random = new Random(seed);
        Floors floors = RandomFloors.of(random);
        List<Cell> cells = RandomFloors.surfaces(floors);
        Cell origin = cells.get(random.nextInt(cells.size()));
        boolean up = random.nextInt(4) > 0;
        Walker walker = new Walker(new Arena(floors, Values.NONE).steps(1), up, List.of());
        Map<Cell, Integer> slow = SlowSearch.costs(origin, cells, (from, to) -> slowCost(floors, up, from, to));
        Reach reach = Reach.from(walker, origin, Meters.ENDLESS);
        for (Cell cell : cells) {
            Optional<Meters> wanted = Optional.ofNullable(slow.get(cell)).map(Meters::new);
            assertEquals(wanted, reach.cost(cell), origin + " to " + cell + ", seed " + seed);
            assertEquals(
                    wanted,
                    Reach.route(walker, origin, cell).map(Route::cost),
                    origin + " straight to " + cell + ", seed " + seed);
        }
    }

    private static OptionalInt slowCost(Floors floors, boolean up, Cell from, Cell to) {
        IntStream links = floors.linksFrom(from).stream()
                .filter(link -> link.to().equals(to) && (up || link.kind() == Link.Kind.STAIRS))
                .mapToInt(link -> {
                    double across = 1.5 * from.center().distanceTo(to.center());
                    double rise = Math.abs(rise(floors, from, to));
                    return Meters.of(Math.max(
                                    1.5,
                                    link.kind() == Link.Kind.STAIRS
                                            ? Math.hypot(across, rise)
                                            : Math.max(2 * rise, across)))
                            .ticks();
                });
        return IntStream.concat(links, slowStep(floors, up, from, to).stream()).min();
    }

    private static OptionalInt slowStep(Floors floors, boolean up, Cell from, Cell to) {
        if (from.stepsTo(to) != 1 || passesAFloor(floors, from, to)) {
            return OptionalInt.empty();
        }
        double rise = rise(floors, from, to);
        if (from.floor() == to.floor()) {
            Encounter alone =
                    Encounter.on("", new Cinematic(), floors.get(from.floor()).layout());
            return new SlowSearch(alone, AreaEffect.someoneAt(from).withPosture(up ? Posture.UP : Posture.DOWN))
                    .cost(from.flat(), to.flat());
        }
        Stream<Cell> ends = Math.abs(rise) <= 1 ? Stream.of(from, to) : Stream.of(rise > 0 ? to : from);
        boolean walled =
                ends.anyMatch(end -> Enclosure.isWalled(floors.get(end.floor()).board(), from, to));
        if ((from.x() != to.x() && from.y() != to.y()) || Math.abs(rise) > 3 || (rise > 1 && !up) || walled) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(
                Meters.of((floors.tile(to).terrain() == Terrain.ROUGH ? 3 : 1.5) + (rise > 1 ? 2 * rise : 0))
                        .ticks());
    }

    private static double rise(Floors floors, Cell from, Cell to) {
        return floors.height(to).minus(floors.height(from)).value();
    }

    /** Whether another floor lies over the lower end, and no higher than the upper. */
    private static boolean passesAFloor(Floors floors, Cell one, Cell other) {
        Cell lower = rise(floors, one, other) > 0 ? one : other;
        Meters top = Collections.max(List.of(floors.height(one), floors.height(other)));
        return floors.upward().stream()
                .map(floors::get)
                .anyMatch(floor -> floor.hasSurface(lower)
                        && !floor.base().atMost(floors.height(lower))
                        && floor.base().atMost(top));
    }

    @Property(tries = 100, seed = "2", shrinking = ShrinkingMode.OFF)
    void noRoutePassesThroughAFloor(@ForAll long seed) {
        Random random = new Random(seed);
        Floors floors = RandomFloors.of(random).withLinks(List.of());
        List<Cell> cells = RandomFloors.surfaces(floors);
        Reach reach = Reach.from(
                new Walker(new Arena(floors, Values.NONE).steps(1), true, List.of()),
                cells.get(random.nextInt(cells.size())),
                Meters.ENDLESS);
        for (Route route :
                cells.stream().flatMap(cell -> reach.routeTo(cell).stream()).toList()) {
            for (int i = 1; i < route.cells().size(); i++) {
                Cell from = route.cells().get(i - 1);
                Cell to = route.cells().get(i);
                assertTrue(
                        from.stepsTo(to) == 1
                                && floors.tile(to).terrain().passable()
                                && !passesAFloor(floors, from, to),
                        from + " to " + to + ", seed " + seed);
            }
        }
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void sightIsMutual(@ForAll long seed) {
        Random random = new Random(seed);
        Arena arena = new Arena(RandomFloors.of(random), Values.NONE);
        List<Figure> everyone = RandomFloors.surfaces(arena.floors()).stream()
                .map(cell -> AreaEffect.someoneAt(cell).withPosture(random.nextInt(5) == 0 ? Posture.DOWN : Posture.UP))
                .toList();
        for (Figure one : everyone) {
            Figure other = everyone.get(random.nextInt(everyone.size()));
            assertEquals(
                    new Position(arena, one, other).inSight(),
                    new Position(arena, other, one).inSight(),
                    one.at() + " and " + other.at() + ", seed " + seed);
        }
    }

    /** A glimpse of another floor that just clears a wall's end may be missed. */
    @Test
    void theFogNeverLiftsFromWhoCannotBeSeenAndMissesAlmostNobody() {
        int seen = 0;
        int missed = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            Floors floors = RandomFloors.of(random);
            List<Cell> cells = RandomFloors.surfaces(floors);
            Figure hero = AreaEffect.someoneAt(cells.get(random.nextInt(cells.size())))
                    .withProfile(Profile.of("Ana", Side.PARTY, Values.NONE));
            Encounter encounter = Encounter.on(
                            "", new Cinematic(), floors.get(0).layout())
                    .withFloors(floors)
                    .withFigures(List.of(hero))
                    .withFog(new Fog(Fog.Mode.SIGHT, List.of()));
            PartySight sight = new PartySight(encounter);
            for (Cell cell : cells) {
                Figure other = AreaEffect.someoneAt(cell);
                if (new Position(encounter.arena(), hero, other).inSight()) {
                    seen++;
                    missed += sight.sees(other) ? 0 : 1;
                } else {
                    assertFalse(sight.sees(other), hero.at() + " to " + cell + ", seed " + seed);
                }
            }
        }
        assertTrue(missed * 1000 < seen, missed + " of " + seen);
    }
}

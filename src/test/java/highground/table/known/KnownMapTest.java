package highground.table.known;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Move;
import highground.combat.commands.SetDoor;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.ResetFog;
import highground.combat.secrets.RevealDoor;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.combat.space.MoveOptions;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.movement.StepGrid;
import highground.sight.RandomLayouts;
import highground.table.Twins;
import highground.table.views.Views;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** The players' map on any geometry: it holds what they need, nothing else, and does not depend on how it came about. */
class KnownMapTest {
    private static final int COLUMNS = 20;
    private static final int ROWS = 16;

    private static Encounter scene(Random random) {
        Layout layout = RandomLayouts.of(random, COLUMNS, ROWS);
        Figure hero = Figure.of(
                "ana",
                Profile.of("Ana", Side.PARTY, Values.NONE),
                Twins.cell(random, layout.board().block()));
        Encounter bare = Encounter.on("Ruin", Twins.GAMES.getFirst(), layout).withFigures(List.of(hero));
        return after(bare, new SetFogMode(Fog.Mode.SIGHT));
    }

    private static Encounter after(Encounter before, Command command) {
        return Referee.resolve(before, command) instanceof Outcome.Accepted accepted ? accepted.next() : before;
    }

    private static Command anyCommand(Encounter encounter, Random random) {
        Block map = encounter.board().block();
        Block some = Block.spanning(Twins.cell(random, map), Twins.cell(random, map));
        List<Wall> doors =
                encounter.board().walls().stream().filter(Wall::isDoor).toList();
        Segment door = doors.isEmpty()
                ? Twins.HALL_DOOR
                : doors.get(random.nextInt(doors.size())).line();
        return switch (random.nextInt(10)) {
            case 0 -> new BrushFog(CellSet.of(some), random.nextBoolean());
            case 1 -> new SetFogMode(RandomLayouts.pick(random, Fog.Mode.values()));
            case 2, 3 -> new SetDoor(door, RandomLayouts.pick(random, Doors.State.values()));
            case 4 -> new RevealDoor(door, random.nextBoolean());
            case 5 ->
                play -> play.set(encounter.withLayout(new Layout(
                        encounter
                                .board()
                                .withTiles(
                                        some, (_, _) -> Tile.of(Material.SAND).withGround(5)),
                        encounter.layout().doors())));
            case 6 -> new ResetFog();
            default -> new Move("ana", Twins.cell(random, map));
        };
    }

    private static List<Optional<Meters>> steps(Encounter encounter) {
        StepGrid grid = encounter.arena().steps(1);
        return encounter.board().block().cells().stream()
                .flatMap(cell -> Stream.of(Facing.values()).map(way -> grid.cost(cell, way, true)))
                .toList();
    }

    @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
    void aMemoryGivesWhatAFreshLookGives(@ForAll long seed) {
        Random random = new Random(seed);
        List<Encounter> states = new ArrayList<>(List.of(scene(random)));
        PlayerKnowledge.Memory memory = new PlayerKnowledge.Memory();
        for (int step = 0; step < 10; step++) {
            Encounter from = random.nextInt(4) == 0 ? states.get(random.nextInt(states.size())) : states.getLast();
            states.add(after(from, anyCommand(from, random)));
            Encounter fresh = PlayerKnowledge.encounter(states.getLast());
            Encounter remembered = memory.encounter(states.getLast());
            assertEquals(fresh.board().walls(), remembered.board().walls());
            assertEquals(fresh, remembered);
            assertEquals(steps(fresh), steps(remembered));
            assertSame(remembered.arena(), memory.encounter(states.getLast()).arena());
        }
    }

    @Property(tries = 60, seed = "2", shrinking = ShrinkingMode.OFF)
    void aStraightStepBetweenExploredCellsCostsWhatItReallyDoes(@ForAll long seed) {
        Encounter truth = scene(new Random(seed));
        Encounter known = PlayerKnowledge.encounter(truth);
        CellSet inSight = new PartySight(truth).cells(0);
        // A curtain can hide a wall that stands right behind it.
        boolean curtains = truth.board().walls().stream().anyMatch(wall -> wall.kind() == Wall.Kind.CURTAIN);
        for (Cell cell : inSight.cells()) {
            for (Facing way : List.of(Facing.N, Facing.E, Facing.S, Facing.W)) {
                Segment step = Segment.between(cell, cell.step(way));
                boolean onlyOne = truth.board().walls().stream()
                                .filter(wall -> wall.line().touches(step))
                                .count()
                        <= 1;
                if (truth.board().tile(cell).terrain() != Terrain.SOLID
                        && inSight.contains(cell.step(way))
                        && (onlyOne || !curtains)) {
                    assertEquals(
                            truth.arena().steps(1).cost(cell, way, true),
                            known.arena().steps(1).cost(cell, way, true),
                            "from " + cell + " to the " + way + ", seed " + seed);
                }
            }
        }
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void nothingDependsOnUnexploredGroundOrOnWallsBeyondIt(@ForAll long seed) {
        Random random = new Random(seed);
        Encounter one = after(scene(random), new SetFogMode(Fog.Mode.BRUSH));
        CellSet explored = one.fog().explored();
        Board other = RandomLayouts.of(random, COLUMNS, ROWS).board();
        Predicate<Wall> far = wall ->
                explored.cells().stream().allMatch(cell -> wall.line().distanceTo(cell.center()) > 2.2 + Board.ROOM);
        List<Wall> walls = Stream.concat(
                        other.walls().stream().filter(far),
                        one.board().walls().reversed().stream().filter(far.negate()))
                .toList();
        Board changed = one.board()
                .withTiles(other.block(), (x, y) -> (explored.contains(x, y) ? one.board() : other).tile(x, y))
                .withWalls(walls);
        Encounter twin = one.withLayout(new Layout(changed, one.layout().doors().on(changed)));
        assertEquals(Views.of(one, Viewer.PLAYERS), Views.of(twin, Viewer.PLAYERS));
    }

    @Test
    void aRouteCanBePlannedIntoTheFogOnAHighPlateau() {
        Board plateau = Board.of(12, 3, (_, _) -> Tile.of(Material.STONE).withGround(40));
        Encounter truth = Encounter.on("Plateau", Twins.GAMES.getFirst(), Layout.of(plateau))
                .withFigures(List.of(Figure.of("ana", Profile.of("Ana", Side.PARTY, Values.NONE), new Cell(0, 1))))
                .withFog(new Fog(Fog.Mode.BRUSH, CellSet.of(new Block(0, 0, 3, 3)), Doors.CLOSED));
        Encounter known = PlayerKnowledge.encounter(truth);
        assertEquals(
                Meters.of(15),
                new MoveOptions(known, known.figure("ana"))
                        .routeTo(new Cell(10, 1))
                        .cost());
    }
}

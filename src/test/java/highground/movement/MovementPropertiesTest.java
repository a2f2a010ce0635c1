package highground.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.Rehearsal;
import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Move;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.space.MoveOptions;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.rules.countdown.Countdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class MovementPropertiesTest {
    private static final int COLUMNS = 13;
    private static final int ROWS = 10;

    /** The mover, "A", and three others on a board with some of everything. */
    private static Encounter scene(Random random) {
        return scene(random, MovementPropertiesTest::wall);
    }

    private static Encounter scene(Random random, Function<Random, Wall> walls) {
        int size = 1 + random.nextInt(5) % 3;
        Board board = Board.of(COLUMNS, ROWS, (x, y) -> tile(random, size))
                .withCellWidth(Meters.of(List.of(0.5, 1.0, 1.5, 5.0).get(random.nextInt(4))))
                .withWalls(Stream.generate(() -> walls.apply(random))
                        .limit(random.nextInt(8 / size))
                        .toList());
        Doors doors = Doors.CLOSED;
        for (Wall wall : board.walls()) {
            doors = wall.isDoor() ? doors.with(wall.line(), Doors.State.values()[random.nextInt(3)]) : doors;
        }
        List<Figure> figures = new ArrayList<>();
        for (String id : List.of("A", "B", "a", "b")) {
            int side = id.equals("A") ? size : 1 + random.nextInt(2);
            Values sheet = id.equals("A")
                    ? Values.of("physical", 9).with("meters", board.cellWidth().value() * 6)
                    : Values.NONE;
            Profile profile =
                    new Profile(id, id.equals("A") || id.equals("B") ? Side.PARTY : Side.FOES, side, "", sheet);
            figures.add(Figure.of(
                    id, profile, new Cell(random.nextInt(COLUMNS - side + 1), random.nextInt(ROWS - side + 1))));
        }
        Rehearsal game = new Rehearsal(Encounter.on("Random", new Countdown(), new Layout(board, doors))
                .withHouse(Values.of("diagonal", List.of("exact", "1.5", "1").get(random.nextInt(3))))
                .withFigures(figures));
        for (Figure figure : figures) {
            if (random.nextInt(3) == 0) {
                game.accept(Action.of(figure.id().equals("b") ? "knock-out" : "knock-down", figure.id()));
            }
        }
        game.accept(Action.of("start", ""));
        return game.now();
    }

    private static Tile tile(Random random, int size) {
        Terrain terrain = random.nextInt(4 * size * size) == 0 ? Terrain.values()[1 + random.nextInt(4)] : Terrain.OPEN;
        return Tile.of(Material.STONE)
                .withTerrain(random.nextInt(10) == 0 ? Terrain.ROUGH : terrain)
                .withGround(random.nextInt(4 * size) == 0 ? random.nextInt(12) - 3 : 0);
    }

    /** Half of them end on grid lines or cell centers, where touching is decided. */
    private static Wall wall(Random random) {
        double grain = random.nextBoolean() ? 2 : 1000;
        DoubleUnaryOperator snap = value -> Math.round(value * grain) / grain;
        double x = snap.applyAsDouble(random.nextDouble(COLUMNS));
        double y = snap.applyAsDouble(random.nextDouble(ROWS));
        return new Wall(
                Segment.of(
                        x,
                        y,
                        x + snap.applyAsDouble(random.nextDouble(-5, 5)),
                        y + snap.applyAsDouble(random.nextDouble(-5, 5))),
                Wall.Kind.values()[random.nextInt(Wall.Kind.values().length)]);
    }

    private static Wall gridEdge(Random random) {
        Cell from = anywhere(random);
        Cell to = random.nextBoolean() ? from.plus(1 + random.nextInt(4), 0) : from.plus(0, 1 + random.nextInt(4));
        return new Wall(
                Segment.of(from.x(), from.y(), to.x(), to.y()),
                Wall.Kind.values()[random.nextInt(Wall.Kind.values().length)]);
    }

    private static Cell anywhere(Random random) {
        return new Cell(random.nextInt(COLUMNS), random.nextInt(ROWS));
    }

    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void onGridEdgesCostsAndRoutesAreThoseOfPlainSteps(@ForAll long seed) {
        Random random = new Random(seed);
        Encounter encounter = scene(random, MovementPropertiesTest::gridEdge);
        SlowSearch slow = new SlowSearch(encounter, encounter.figure("A"));
        assertFloodsAgree(random, encounter, slow::cost);
    }

    @Property(tries = 60, seed = "4", shrinking = ShrinkingMode.OFF)
    void offTheGridTheFloodsFindTheCheapestChainOfStepsAndSqueezes(@ForAll long seed) {
        Random random = new Random(seed);
        Encounter encounter = scene(random);
        Walker walker = new MoveOptions(encounter, encounter.figure("A")).walker();
        assertFloodsAgree(
                random,
                encounter,
                (from, to) -> walker.leg(from, to).stream()
                        .mapToInt(leg -> leg.cost().ticks())
                        .findFirst());
    }

    private static void assertFloodsAgree(
            Random random, Encounter encounter, BiFunction<Cell, Cell, OptionalInt> legCost) {
        Figure figure = encounter.figure("A");
        Map<Cell, Integer> costs =
                SlowSearch.costs(figure.at(), encounter.board().block().cells(), legCost);
        Walker walker = new MoveOptions(encounter, figure).walker();
        Meters limit = encounter.board().cellWidth().times(random.nextInt(12));
        Reach near = Reach.from(walker, figure.at(), limit);
        Reach all = Reach.from(walker, figure.at(), Meters.ENDLESS);
        for (Cell cell : encounter.board().block().grown(1).cells()) {
            Optional<Meters> cost = Optional.ofNullable(costs.get(cell)).map(Meters::new);
            assertEquals(cost, all.cost(cell), cell::toString);
            assertEquals(cost.filter(meters -> meters.atMost(limit)), near.cost(cell), cell::toString);
            Optional<Route> route = all.routeTo(cell);
            assertEquals(cost, route.map(Route::cost));
            assertEquals(route, Reach.route(walker, figure.at(), cell));
            assertEquals(route.filter(found -> found.cost().atMost(limit)), near.routeTo(cell));
            if (route.isPresent() && random.nextInt(8) == 0) {
                List<Cell> cells = route.get().cells();
                assertEquals(List.of(figure.at(), cell), List.of(cells.getFirst(), cells.getLast()));
                for (int i = 1; i < cells.size(); i++) {
                    Meters step = route.get()
                            .stops()
                            .get(i)
                            .cost()
                            .minus(route.get().stops().get(i - 1).cost());
                    assertEquals(OptionalInt.of(step.ticks()), legCost.apply(cells.get(i - 1), cells.get(i)));
                }
            }
        }
    }

    @Property(tries = 80, seed = "2", shrinking = ShrinkingMode.OFF)
    void aPatchedGridEqualsAFreshOne(@ForAll long seed) {
        Random random = new Random(seed);
        Encounter encounter = scene(random);
        int size = encounter.figure("A").size();
        BoardRules rules = encounter.arena().rules();
        Layout layout = encounter.layout();
        StepGrid grid = StepGrid.of(layout, rules, size);
        for (int edit = 0; edit < 4; edit++) {
            Board board = layout.board();
            Block changed;
            if (random.nextInt(3) == 0) {
                changed = Block.square(anywhere(random), 1 + random.nextInt(2));
                layout = new Layout(board.withTiles(changed, (x, y) -> tile(random, 1)), layout.doors());
            } else if (random.nextBoolean() || board.walls().isEmpty()) {
                Wall door = new Wall(wall(random).line(), Wall.Kind.DOOR);
                changed = door.line().block();
                layout = new Layout(
                        board.withWalls(Stream.concat(board.walls().stream(), Stream.of(door))
                                .toList()),
                        layout.doors());
            } else {
                Segment line = board.walls().getLast().line();
                changed = line.block();
                layout = new Layout(board, layout.doors().with(line, Doors.State.OPEN));
            }
            grid = grid.patched(layout, changed);
            assertEquals(everyStep(StepGrid.of(layout, rules, size)), everyStep(grid));
        }
    }

    private static List<Object> everyStep(StepGrid grid) {
        List<Object> steps = new ArrayList<>();
        for (Cell cell : new Block(0, 0, COLUMNS, ROWS).cells()) {
            steps.add(grid.fits(cell));
            steps.add(grid.squeezes(cell));
            for (Facing way : Facing.values()) {
                steps.add(List.of(grid.cost(cell, way, true), grid.cost(cell, way, false)));
            }
        }
        return steps;
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void theOutlineHoldsExactlyTheCellsThatAMoveMayEndOn(@ForAll long seed) {
        Random random = new Random(seed);
        Encounter encounter = scene(random);
        Figure figure = encounter.figure("A");
        MoveOptions direct = new MoveOptions(encounter, figure);
        Cell waypoint = figure.at().plus(random.nextInt(7) - 3, random.nextInt(7) - 3);
        List<Cell> waypoints = random.nextBoolean()
                        && Refusal.of(() -> direct.routeTo(waypoint)).isEmpty()
                        && !waypoint.equals(figure.at())
                ? List.of(waypoint)
                : List.of();
        MoveOptions ways = direct.via(waypoints);
        CellSet ends = ways.endsWithin(ways.allowance().farthest(), cell -> cell);
        for (Cell cell : encounter.board().block().grown(1).cells()) {
            // The outline takes in the figure's own cell, though staying put is no move.
            if (!cell.equals(figure.at()) || !waypoints.isEmpty()) {
                Outcome outcome = Referee.resolve(encounter, new Move("A", waypoints, cell));
                assertEquals(ends.contains(cell), outcome instanceof Outcome.Accepted, () -> cell + " " + outcome);
                if (outcome instanceof Outcome.Accepted accepted) {
                    assertEquals(
                            ways.follow(cell).cells(),
                            accepted.events().getFirst().route());
                }
            }
        }
    }
}

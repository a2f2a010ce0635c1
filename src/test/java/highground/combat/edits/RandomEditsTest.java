package highground.combat.edits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Event;
import highground.combat.commands.SetDoor;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.movement.StepGrid;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomEditsTest {
    @Property(tries = 60, seed = "5")
    void anyStrokesKeepStepsTrueFiguresStandingAndThePlayersUntold(@ForAll long seed) {
        Random random = new Random(seed);
        Sketch sketch = new Sketch(16, 12).with("Ana", 4, 4);
        for (int stroke = 0; stroke < 40; stroke++) {
            sketch.encounter.arena().steps(1);
            sketch.encounter.arena().steps(2);
            Command edit = edit(random, sketch.board());
            if (Refusal.of(() -> sketch.apply(edit)).isEmpty() && !(edit instanceof SetDoor)) {
                assertEquals(1, sketch.events.size());
                assertEquals(Event.of(Event.Kind.EDIT, sketch.caption()).forGm(), sketch.events.getFirst());
            }
            Layout layout = sketch.encounter.layout();
            assertTrue(layout.board().tile(4, 4).terrain().passable(), edit::toString);
            assertEquals(layout.doors().on(layout.board()), layout.doors());
            for (int size = 1; size <= 2; size++) {
                assertEquals(
                        costs(StepGrid.of(layout, BoardRules.USUAL, size), layout),
                        costs(sketch.encounter.arena().steps(size), layout),
                        edit::toString);
            }
        }
    }

    private static List<Optional<Meters>> costs(StepGrid grid, Layout layout) {
        return layout.board().block().cells().stream()
                .flatMap(cell -> Stream.of(Facing.values()).map(way -> grid.cost(cell, way, true)))
                .toList();
    }

    private static Command edit(Random random, Board board) {
        Point from = point(random);
        Point to = random.nextBoolean()
                ? point(random)
                : new Point(from.x(), point(random).y());
        Block block = Block.spanning(from.cell(), to.cell());
        Area area = List.of(
                        new Area.Brush(List.of(from, to), 1 + 2 * random.nextInt(2)),
                        new Area.Rectangle(block),
                        new Area.Fill(from.cell()))
                .get(random.nextInt(3));
        List<Wall> doors = board.walls().stream().filter(Wall::isDoor).toList();
        return switch (random.nextInt(11)) {
            case 0 -> new Paint(area, new TileChange.Ground(any(random, Material.values())));
            case 1 -> new Paint(area, new TileChange.Going(any(random, Terrain.values())));
            case 2 -> new Paint(area, new TileChange.Thing(any(random, Prop.values())));
            case 3 -> new Paint(area, new TileChange.Lift(random.nextInt(-4, 5)));
            case 4 -> new BuildSlope(from.cell(), to.cell(), Prop.STAIRS);
            case 5 -> new DrawWall(new Segment(from, to), any(random, Wall.Kind.values()));
            case 6 -> new TapWall(from, any(random, Wall.Kind.values()));
            case 7 -> new DrawRoom(block, Material.WOOD);
            case 8 -> new Erase(area, any(random, Erase.What.values()));
            case 9 -> new ResizeMap(random.nextInt(3, 18), random.nextInt(3, 14));
            default ->
                doors.isEmpty()
                        ? new ClearMarks(List.of())
                        : new SetDoor(doors.get(random.nextInt(doors.size())).line(), Doors.State.OPEN);
        };
    }

    private static Point point(Random random) {
        Point free = new Point(random.nextDouble(-1, 17), random.nextDouble(-1, 13));
        return random.nextBoolean() ? free : new Point(Math.rint(free.x()), Math.rint(free.y()));
    }

    private static <T> T any(Random random, T[] values) {
        return values[random.nextInt(values.length)];
    }
}

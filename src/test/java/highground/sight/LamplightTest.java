package highground.sight;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class LamplightTest {
    private static final Meters HEAD = Meters.of(1.5);

    private static Lamplight on(Layout layout) {
        Floors floors = Floors.of(layout);
        Vision vision = new Vision(layout, HEAD);
        return new Lamplight(floors, new MultiFloorVision(floors, HEAD, _ -> vision));
    }

    private static Lamp torch(double x, double y) {
        return new Lamp(new Point(x, y), LightRadius.TORCH, Lamp.FLAME, false);
    }

    @Test
    void aDoorRelightsOnlyTheLampsThatReachIt() {
        Segment door = Segment.of(5, 0, 5, 1);
        Lamp near = torch(2.5, 0.5);
        Lamp far = torch(50.5, 0.5);
        Board hall = Board.blank(60, 1, Material.STONE)
                .withWalls(List.of(new Wall(door, Wall.Kind.DOOR)))
                .withLighting(new Lighting(Light.DARK, List.of(near, far)));
        Lamplight shut = on(Layout.of(hall));
        assertEquals(Light.DARK, shut.on(0).light(new Cell(5, 0)));

        Lamplight open = on(new Layout(hall, Doors.CLOSED.with(door, Doors.State.OPEN)));
        open.inherit(shut);

        assertEquals(
                List.of(Light.BRIGHT, Light.DIM, Light.DIM, Light.DARK),
                Stream.of(6, 7, 10, 11)
                        .map(x -> open.on(0).light(new Cell(x, 0)))
                        .toList());
        assertSame(shut.of(0, far), open.of(0, far));
    }

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void whatIsKeptThroughAnEditIsWhatAFreshLookGives(@ForAll long seed) {
        Random random = new Random(seed);
        Layout plain = RandomLayouts.of(random, 40, 24);
        Board board = plain.board()
                .withLighting(new Lighting(
                        Light.DARK,
                        IntStream.range(0, 8)
                                .mapToObj(_ -> new Lamp(
                                        new Point(random.nextDouble(40), random.nextDouble(24)),
                                        new LightRadius(Meters.of(2), Meters.of(random.nextInt(9))),
                                        Lamp.FLAME,
                                        false))
                                .toList()));
        Lamplight before = on(new Layout(board, plain.doors()));
        before.on(0);
        int x = random.nextInt(36);
        int y = random.nextInt(20);
        Layout edited = switch (random.nextInt(3)) {
            case 0 -> Layout.of(board);
            case 1 ->
                new Layout(
                        board.withTiles(
                                new Block(x, y, 3, 3),
                                (_, _) -> Tile.of(Material.STONE).withGround(6)),
                        plain.doors());
            default ->
                new Layout(
                        board.withWalls(Stream.concat(
                                        board.walls().stream(),
                                        Stream.of(new Wall(Segment.of(x, y, x + 4, y + 3), Wall.Kind.WALL)))
                                .toList()),
                        plain.doors());
        };
        Lamplight after = on(edited);
        after.inherit(before);
        assertEquals(on(edited).on(0), after.on(0), "seed " + seed);
    }
}

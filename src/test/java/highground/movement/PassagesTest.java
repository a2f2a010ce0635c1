package highground.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.TokenPlacement;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.figure.Side;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.table.Fights;
import highground.table.History;
import highground.table.Table;
import highground.table.drag.SharedDrag;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** B3: a map is walked as it is drawn. */
class PassagesTest {
    private static final Block MAP = new Block(0, 0, 12, 10);

    private static Layout walled(Stream<Segment> lines) {
        return Layout.of(Board.blank(MAP.columns(), MAP.rows(), Material.STONE)
                .withCellWidth(Meters.of(1))
                .withWalls(lines.map(line -> new Wall(line, Wall.Kind.WALL)).toList()));
    }

    private static Walker walker(Layout layout, int size) {
        return new Walker(StepGrid.of(layout, BoardRules.USUAL, size), true, List.of());
    }

    private static Optional<Route> route(Layout layout, int size, Cell from, Cell to) {
        return Reach.route(walker(layout, size), from, to);
    }

    /** A wall across the map at any angle, with a gap in it, from which a passage may lead on. */
    private static Stream<Segment> partition(Random random, double gap, double depth) {
        double heading = random.nextInt(3) == 0 ? random.nextInt(4) * Math.PI / 4 : random.nextDouble(Math.PI);
        Point middle = random.nextBoolean()
                ? new Point(random.nextInt(8, 16) / 2.0, random.nextInt(7, 13) / 2.0)
                : new Point(random.nextDouble(4, 8), random.nextDouble(3.5, 6.5));
        return Stream.of(-1, 1)
                .flatMap(side -> {
                    Point jamb = middle.plus(side * gap / 2 * Math.cos(heading), side * gap / 2 * Math.sin(heading));
                    return Stream.of(
                            new Segment(jamb, jamb.plus(side * 20 * Math.cos(heading), side * 20 * Math.sin(heading))),
                            new Segment(jamb, jamb.plus(-depth * Math.sin(heading), depth * Math.cos(heading))));
                })
                .filter(line -> line.length() > 0);
    }

    @Test
    void randomWallsLeaveNoDeadEndsAndNoLeaks() {
        Random random = new Random(3);
        int joined = 0;
        int apart = 0;
        int squeezed = 0;
        for (int map = 0; map < 120; map++) {
            Layout layout = walled(IntStream.range(0, 1 + random.nextInt(4))
                    .boxed()
                    .flatMap(_ -> partition(random, random.nextDouble(0.1, 0.8), random.nextInt(3))));
            SlowRaster wide = new SlowRaster(layout, 0.25);
            // Under a sixth, by as much as the raster itself may miss an opening.
            SlowRaster thin = new SlowRaster(layout, 0.12);
            List<Cell> roomy = MAP.cells().stream()
                    .filter(cell -> wide.region(cell.center()) > 0)
                    .toList();
            Walker walker = walker(layout, 1);
            for (int start = 0; start < 3; start++) {
                Cell from = roomy.get(random.nextInt(roomy.size()));
                Reach reach = Reach.from(walker, from, Meters.ENDLESS);
                for (Cell to : roomy) {
                    String where =
                            from + " to " + to + " among " + layout.board().walls();
                    if (wide.region(from.center()) == wide.region(to.center())) {
                        Route route = reach.routeTo(to).orElseThrow(() -> new AssertionError("No way from " + where));
                        assertClear(layout, route);
                        joined++;
                        squeezed += route.stops().stream()
                                        .anyMatch(stop -> !stop.bends().isEmpty())
                                ? 1
                                : 0;
                    } else if (thin.region(from.center()) != thin.region(to.center())) {
                        assertEquals(Optional.empty(), reach.cost(to), () -> "A leak from " + where);
                        apart++;
                    }
                }
            }
        }
        assertTrue(
                joined > 5000 && apart > 2000 && squeezed > 500,
                joined + " joined, " + apart + " apart, " + squeezed + " squeezed");
    }

    private static void assertClear(Layout layout, Route route) {
        List<Point> points = route.stops().stream()
                .flatMap(stop -> Stream.concat(
                        stop.bends().stream(), Stream.of(layout.board().middle(stop.cell()))))
                .toList();
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            Segment piece = new Segment(points.get(i - 1), points.get(i));
            length += piece.length();
            assertTrue(
                    layout.board().walls().stream()
                            .noneMatch(wall -> wall.line().touches(piece)),
                    route::toString);
        }
        assertEquals(length, route.cost().value(), 0.05 * points.size());
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5, true", "1, 0.33, false", "2, 2, true", "2, 1.9, false", "3, 3, true", "3, 2.9, false"})
    void anOpeningIsWalkedByItsWidthAtAnyOffset(int size, double width, boolean passes) {
        for (int across = 0; across < 10; across++) {
            for (int along = 0; along < 20; along++) {
                double x = 5 + across / 10.0;
                double y = 3 + along / 20.0;
                Layout layout = walled(Stream.of(Segment.of(x, 0, x, y), Segment.of(x, y + width, x, 10)));
                assertEquals(
                        passes,
                        route(layout, size, new Cell(0, 0), new Cell(9, 7)).isPresent(),
                        x + ", " + y);
            }
        }
    }

    @Test
    void aLargeFigureTakesASlantedPassageOfItsOwnWidth() {
        Random random = new Random(5);
        for (int map = 0; map < 40; map++) {
            Layout layout = walled(partition(random, 2.1, 1));
            SlowRaster body = new SlowRaster(layout, 1);
            List<Cell> roomy = MAP.cells().stream()
                    .filter(cell -> MAP.contains(Block.square(cell, 2))
                            && body.region(Block.square(cell, 2).center()) > 0)
                    .toList();
            Cell from = roomy.getFirst();
            Walker walker = walker(layout, 2);
            Reach reach = Reach.from(walker, from, Meters.ENDLESS);
            roomy.stream()
                    .filter(to -> body.region(Block.square(to, 2).center())
                            == body.region(Block.square(from, 2).center()))
                    .forEach(to -> assertTrue(
                            reach.cost(to).isPresent(),
                            () -> from + " to " + to + " among "
                                    + layout.board().walls()));
        }
    }

    @Test
    void anOpenDoorIsWalkedHoweverNarrow() {
        for (int along = 0; along < 20; along++) {
            double y = 3 + along / 20.0;
            Segment door = Segment.of(5.2, y, 5.2, y + 0.15);
            Board board = walled(Stream.of(Segment.of(5.2, 0, 5.2, y), Segment.of(5.2, y + 0.15, 5.2, 10)))
                    .board();
            board = board.withWalls(Stream.concat(board.walls().stream(), Stream.of(new Wall(door, Wall.Kind.DOOR)))
                    .toList());
            assertEquals(Optional.empty(), route(Layout.of(board), 1, new Cell(0, 0), new Cell(9, 7)));
            assertTrue(
                    route(
                                    new Layout(board, Doors.CLOSED.with(door, Doors.State.OPEN)),
                                    1,
                                    new Cell(0, 0),
                                    new Cell(9, 7))
                            .isPresent(),
                    "at " + y);
        }
    }

    /** Two rooms, joined by six cells of passage that lies between two rows of centers. */
    private static Layout slit() {
        return walled(Stream.of(
                Segment.of(3, 0, 3, 4.7),
                Segment.of(3, 4.7, 9, 4.7),
                Segment.of(9, 4.7, 9, 0),
                Segment.of(3, 10, 3, 5.3),
                Segment.of(3, 5.3, 9, 5.3),
                Segment.of(9, 5.3, 9, 10)));
    }

    @Test
    void aPassageThatMissesEveryCenterCostsItsTrueLength() {
        assertEquals(
                7.1,
                route(slit(), 1, new Cell(2, 4), new Cell(9, 5))
                        .orElseThrow()
                        .cost()
                        .value(),
                0.25);
        assertEquals(Optional.empty(), route(slit(), 1, new Cell(2, 4), new Cell(5, 4)));
    }

    @Test
    void aHeroFeelsTheWayThroughItInTheFog() {
        Table table = new Table(
                History.of(Fights.play(
                        Encounter.on("Slit", new Cinematic(), slit())
                                .withFigures(List.of(Fights.figure("Ana", Side.PARTY, 1, 2, Facing.E, Values.NONE))),
                        new SetFogMode(Fog.Mode.SIGHT))),
                _ -> {});
        for (Cell goal : List.of(new Cell(2, 4), new Cell(10, 5))) {
            SharedDrag drag = new SharedDrag(table, "ana", List.of(), Viewer.PLAYERS, false);
            drag.moveTo(List.of(), goal);
            table.send(drag.drop().command().orElseThrow(), Viewer.PLAYERS);
            assertEquals(goal, table.truth().figure("ana").at());
        }
    }

    @Test
    void aCellWithAWallThroughItsCenterBelongsToTheRoomierSideAndItsTokenStandsClear() {
        Layout layout = walled(Stream.of(Segment.of(1.5, 0, 1.5, 10)));
        assertEquals(
                Meters.of(9),
                route(layout, 1, new Cell(1, 0), new Cell(1, 9)).orElseThrow().cost());
        assertEquals(
                Meters.of(1),
                route(layout, 1, new Cell(1, 4), new Cell(2, 4)).orElseThrow().cost());
        assertEquals(Optional.empty(), route(layout, 1, new Cell(1, 4), new Cell(0, 4)));
        TokenPlacement placement = new TokenPlacement(layout);
        assertEquals(1.96, placement.spot(new Block(1, 4, 1, 1)).x(), 0.01);
        assertEquals(new Cell(2, 4).center(), placement.spot(new Block(2, 4, 1, 1)));
        assertEquals(new Cell(0, 4), placement.cellAt(new Point(1.2, 4.5)));
    }

    @Test
    void aSqueezeUpALedgeIsAClimb() {
        Layout flat = walled(Stream.of(Segment.of(5, 0, 5, 3.6), Segment.of(5, 4.4, 5, 10)));
        Layout ledge = Layout.of(flat.board()
                .withTiles(
                        new Block(5, 0, 7, 10),
                        (_, _) -> Tile.of(Material.STONE).withGround(4)));
        assertEquals(
                5.3,
                route(ledge, 1, new Cell(4, 3), new Cell(5, 3))
                        .orElseThrow()
                        .cost()
                        .value(),
                0.3);
        assertEquals(
                Optional.empty(),
                Reach.route(new Walker(walker(ledge, 1).grid(), false, List.of()), new Cell(4, 3), new Cell(5, 3)));
    }
}

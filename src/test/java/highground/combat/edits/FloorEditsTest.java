package highground.combat.edits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Lighting;
import highground.board.Link;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.OnFloor;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.movement.Reach;
import highground.movement.Walker;
import highground.rules.cinematic.Cinematic;
import highground.table.Fights;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FloorEditsTest {
    private static final Segment DOOR = Segment.of(4, 2, 5, 2);

    private static Encounter house() {
        return Fights.play(
                Encounter.on("House", new Cinematic(), Layout.of(Board.blank(12, 8, Material.GRASS))),
                new DrawRoom(new Block(2, 2, 5, 4), Material.STONE),
                new DrawWall(DOOR, Wall.Kind.DOOR));
    }

    private static String refusal(Encounter encounter, Command command) {
        return assertInstanceOf(Outcome.Refused.class, Referee.resolve(encounter, command))
                .reason();
    }

    @Test
    void aFloorOverARoomHasItsCellsAndItsWallsButNoDoor() {
        Floor upper =
                Fights.play(house(), new CoverRoom(new Cell(3, 3))).floors().get(1);
        assertEquals(Meters.of(3), upper.base());
        assertEquals(
                CellSet.of(new Block(2, 2, 5, 4)),
                CellSet.of(upper.board().block()).minus(upper.board().summary().air()));
        assertEquals(
                18,
                upper.board().walls().stream()
                        .filter(wall -> wall.kind() == Wall.Kind.WALL)
                        .mapToDouble(wall -> wall.line().length())
                        .sum());
        assertEquals(
                "That is not inside a room. Tap within its walls.", refusal(house(), new CoverRoom(new Cell(0, 0))));
    }

    @Test
    void aNewFloorAtNightIsDark() {
        Lighting night = Lighting.DAY.withLight(Light.DARK);
        Encounter dark = Fights.play(
                Encounter.on(
                        "House",
                        new Cinematic(),
                        Layout.of(Board.blank(12, 8, Material.GRASS).withLighting(night))),
                new DrawRoom(new Block(2, 2, 5, 4), Material.STONE));
        for (Command build : List.of(new CoverRoom(new Cell(3, 3)), AddFloor.empty(true), AddFloor.empty(false))) {
            assertEquals(night, Fights.play(dark, build).floors().get(1).board().lighting());
        }
    }

    @Test
    void aHallWithAPassageToTheMapsEdgeIsARoom() {
        Board hall = Board.blank(7, 6, Material.STONE)
                .withWalls(Stream.of(
                                Segment.of(3, 6, 3, 5),
                                Segment.of(3, 5, 1, 5),
                                Segment.of(1, 5, 1, 1),
                                Segment.of(1, 1, 6, 1),
                                Segment.of(6, 1, 6, 5),
                                Segment.of(6, 5, 4, 5),
                                Segment.of(4, 5, 4, 6))
                        .map(line -> new Wall(line, Wall.Kind.WALL))
                        .toList());
        assertEquals(
                21,
                new CoverRoom(new Cell(3, 3))
                        .room(Floors.of(Layout.of(hall)))
                        .cells()
                        .size());
    }

    @Test
    void aBridgeOverLowGroundCanBeWalkedOverAndUnder() {
        Encounter gorge = Fights.play(
                house(),
                new Paint(new Area.Rectangle(new Block(8, 0, 3, 8)), new TileChange.Level(-8)),
                new DrawBridge(new Cell(7, 6), new Cell(11, 7)));
        Walker walker = new Walker(gorge.arena().steps(1), true, List.of());
        assertEquals(
                List.of(0, 1, 1, 1, 0),
                Reach.route(walker, new Cell(7, 6), new Cell(11, 6)).orElseThrow().cells().stream()
                        .map(Cell::floor)
                        .toList());
        assertEquals(
                Meters.of(3),
                Reach.route(walker, new Cell(9, 5), new Cell(9, 7))
                        .orElseThrow()
                        .cost());
        assertEquals(2, gorge.floors().get(1).board().walls().size());
    }

    @Test
    void aBridgeOverAPitNeedsNoFloorOfItsOwn() {
        Encounter pit = Fights.play(
                house(),
                new Paint(new Area.Rectangle(new Block(8, 0, 3, 8)), new TileChange.Going(Terrain.PIT)),
                new DrawBridge(new Cell(7, 6), new Cell(11, 6)));
        assertEquals(1, pit.floors().count());
        assertEquals(Terrain.OPEN, pit.board().tile(9, 6).terrain());
    }

    @Test
    void anEditChangesOnlyItsFloorAndAirTakesTheStairsWithIt() {
        Encounter two = Fights.play(
                house(),
                new CoverRoom(new Cell(3, 3)),
                new AddLink(new Link(new Cell(3, 3), new Cell(4, 3, 1), Link.Kind.STAIRS)),
                new AddFigures(Profile.of("Ana", Side.PARTY, Values.NONE), 1, new Cell(4, 3), false));
        Encounter opened = Fights.play(
                two,
                new OnFloor(1, new Paint(Area.Brush.at(new Cell(4, 3)), new TileChange.Going(Terrain.AIR))),
                new OnFloor(1, new SetLandmark(new Landmark("Bed", new Cell(5, 5), false, ""))));
        assertEquals(two.floors().get(0), opened.floors().get(0));
        assertEquals(List.of(), opened.floors().links());
        assertEquals(new Cell(5, 5, 1), opened.landmarks().getFirst().at());
    }

    @Test
    void removingAndOrderingFloorsKeepsEveryoneWhereTheyStand() {
        Encounter three = Fights.play(
                house(),
                AddFloor.empty(false),
                new CoverRoom(new Cell(3, 3)),
                new AddLink(new Link(new Cell(3, 3), new Cell(4, 3, 2), Link.Kind.LADDER)),
                new AddFigures(Profile.of("Ana", Side.PARTY, Values.NONE), 1, new Cell(5, 4, 2), false),
                new SetFogMode(Fog.Mode.SIGHT));
        assertEquals("Ana is on that floor. Move them first.", refusal(three, new RemoveFloor(2)));
        Encounter two = Fights.play(three, new RemoveFloor(1));
        assertEquals(
                List.of(new Cell(5, 4, 1), new Cell(4, 3, 1), three.fog().part(2)),
                List.of(
                        two.figure("ana").at(),
                        two.floors().links().getFirst().to(),
                        two.fog().part(1)));
        Encounter swapped = Fights.play(two, new SwapFloors(0, true));
        assertEquals(
                List.of(Meters.ZERO, Meters.of(-3)),
                swapped.floors().all().stream().map(Floor::base).toList());
    }

    @Test
    void sizeAndScaleAreThoseOfEveryFloor() {
        Encounter grown =
                Fights.play(house(), AddFloor.empty(true), new ResizeMap(14, 9), new SetCellWidth(Meters.of(1)));
        Board upper = grown.floors().get(1).board();
        assertEquals(
                List.of(grown.board().block(), Meters.of(1), Tile.AIR),
                List.of(upper.block(), upper.cellWidth(), upper.tile(13, 8)));
    }

    @Test
    void moreThanTheLimitsIsRefused() {
        Encounter eight = Fights.play(
                house(), Collections.nCopies(7, AddFloor.empty(true)).toArray(Command[]::new));
        assertEquals("That is too much: a map has at most 8 floors.", refusal(eight, AddFloor.empty(false)));
        assertEquals(
                "That is too much: 8 floors of 200 × 200 are 320,000 cells, and a map has at most 250,000 in all.",
                refusal(eight, new ResizeMap(200, 200)));
    }
}

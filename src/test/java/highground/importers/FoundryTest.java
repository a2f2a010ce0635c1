package highground.importers;

import static highground.board.Wall.Kind.CURTAIN;
import static highground.board.Wall.Kind.DOOR;
import static highground.board.Wall.Kind.FOLIAGE;
import static highground.board.Wall.Kind.GATE;
import static highground.board.Wall.Kind.LOW;
import static highground.board.Wall.Kind.OBJECT;
import static highground.board.Wall.Kind.SECRET;
import static highground.board.Wall.Kind.WALL;
import static highground.board.Wall.Kind.WINDOW;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Floor;
import highground.board.Landmark;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.pictures.TestPictures;
import highground.storage.UnusableFile;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FoundryTest extends MapFolder {
    private static final String GRID = "'grid': {'type': 1, 'size': 100, 'distance': 5, 'units': 'ft'}";

    /** Each wall lies on a row of its own. */
    private static String scene(String fields, String... walls) {
        return "{'width': 1000, 'height': 800, 'padding': 0, " + fields + ", 'walls': ["
                + IntStream.range(0, walls.length)
                        .mapToObj(i -> "{'c': [100, %d, 200, %d], %s}".formatted(100 * i, 100 * i, walls[i]))
                        .collect(Collectors.joining(","))
                + "]}";
    }

    private static String high(Object bottom, Object top) {
        return "'flags': {'wall-height': {'bottom': " + bottom + ", 'top': " + top + "}}";
    }

    static String sample() {
        return scene(
                GRID + ", 'name': 'Keep', 'background': {'src': 'a/b%20c.png', 'offsetX': 10}",
                "'move': 20, 'sight': 10, 'dir': 1",
                "'door': 2, 'ds': 1",
                high(0, 3),
                high(10, 19));
    }

    @ParameterizedTest
    @CsvSource({"4500, 1200, 30", "4200, 1200, 28"})
    void paddingIsRoundedAsFoundryRoundsIt(int width, int margin, int columns) throws Exception {
        Board board = board(open(
                "{'width': %d, 'height': 3150, 'padding': 0.25, 'grid': {'size': 150}, 'walls': [{'c': [%d, 900, %d, 1050]}]}"
                        .formatted(width, margin, margin + 150)));

        assertSize(columns, 21, board);
        assertEquals(List.of(wall(WALL, 0, 0, 1, 1)), board.walls());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'grid': 100, 'img': 'x/art.png', 'shiftX': 25, 'shiftY': -50",
                GRID + ", 'background': {'src': 'x/art.png', 'offsetX': 25, 'offsetY': -50}",
                GRID + ", 'shiftX': 25, 'shiftY': -50, 'levels': [{'_id': 'a', 'background': {'src': 'x/art.png'}}]"
            })
    void inEveryGenerationAShiftMovesThePictureAgainstTheGrid(String fields) throws Exception {
        Files.write(folder.resolve("art.png"), TestPictures.png(50, 40));
        Board board = board(open(scene(fields, "'door': 0")));
        Backdrop picture = board.backdrop().orElseThrow();

        assertSize(11, 9, board);
        assertEquals(new Backdrop(picture.picture(), 50, 40, new Point(0.75, 0.5), 10, 8), picture);
        assertEquals(List.of(wall(WALL, 2, 0, 3, 0)), board.walls());
    }

    @Test
    void aTerrainWallThatCanBeWalkedThroughIsFoliage() throws Exception {
        OpenedMap map = open(scene("'grid': 100", "'move': 0, 'sight': 10"));

        assertEquals(List.of(FOLIAGE), kinds(map));
        assertEquals(
                List.of(),
                map.leftOut().stream().filter(line -> line.contains("door")).toList());
    }

    @Test
    void oldAndNewWallCodesMeanTheSame() throws Exception {
        OpenedMap old = open(scene(
                "'grid': 100",
                "'move': 1, 'sense': 1",
                "'move': 1, 'sense': 2",
                "'move': 1, 'sense': 0",
                "'move': 0, 'sense': 1",
                "'move': 0, 'sense': 0"));
        OpenedMap between = open(scene(
                "'grid': 100",
                "'move': 20, 'sight': 20",
                "'move': 20, 'sight': 10",
                "'move': 20, 'sight': 30",
                "'move': 0, 'sight': 20",
                "'move': 0, 'sight': 0"));

        assertEquals(List.of(WALL, OBJECT, WINDOW, CURTAIN), kinds(old));
        assertEquals(board(old), board(between));
        assertLeftOut("1 wall stopping neither", old);
        assertLeftOut("1 terrain wall", between);
    }

    @Test
    void doorsKeepTheirStatesAndSecrets() throws Exception {
        OpenedMap map = open(scene(GRID, "'door': 1", "'door': 1, 'ds': 1", "'door': 2, 'ds': 2"));

        assertEquals(List.of(DOOR, DOOR, SECRET), kinds(map));
        assertEquals(
                List.of(Doors.State.CLOSED, Doors.State.OPEN, Doors.State.LOCKED),
                board(map).walls().stream()
                        .map(door -> map.encounter().layout().doors().state(door.line()))
                        .toList());
        assertEquals(Set.of(), map.encounter().layout().doors().revealed());
    }

    @ParameterizedTest
    @CsvSource({
        "5, ft, 1.5, false",
        "10, Feet, 3, false",
        "2, m, 2, false",
        "1, yd, 0.9, false",
        "1, , 1.5, false",
        "6, mi, 1.5, true",
        "50, ft, 5, true"
    })
    void theScaleIsConverted(int distance, String units, double meters, boolean told) throws Exception {
        OpenedMap map = open(scene(
                "'grid': 100, 'gridDistance': " + distance + ", 'gridUnits': '" + Objects.toString(units, "") + "'"));

        assertEquals(Meters.of(meters), board(map).cellWidth());
        assertEquals(told, !map.leftOut().isEmpty());
    }

    @Test
    void aWallBelowTheEyesIsALowOne() throws Exception {
        OpenedMap map = open(scene(
                GRID,
                high(0, 3),
                high(null, null),
                high(-1, 10),
                "'flags': {'wallHeight': {'wallHeightTop': 4, 'wallHeightBottom': null}}",
                high("'-Infinity'", "'Infinity'")));

        assertEquals(List.of(LOW, WALL, WALL, LOW, WALL), kinds(map));
        assertFalse(map.floors().isOffered());
    }

    @Test
    void floorsThatLieOnOneAnotherComeAsOneMapOrOneAtATime() throws Exception {
        OpenedMap map = open(scene(GRID, high(-10, -1), high(0, 9), high(10, 19), high(10, 13), high(null, null)));
        OpenedMap upstairs = map.floors().open(2);

        assertEquals(
                List.of("Floor at -3 m", "Ground floor", "Floor at 3 m"),
                map.floors().names());
        assertEquals(
                List.of(wall(WALL, 1, 1, 2, 1), wall(WALL, 1, 4, 2, 4)),
                board(map).walls());
        assertEquals(
                List.of(
                        new Wall(Segment.of(1, 2, 2, 2), WALL, Meters.of(2.7)),
                        wall(LOW, 1, 3, 2, 3),
                        wall(WALL, 1, 4, 2, 4)),
                board(upstairs).walls());
        assertEquals(
                board(upstairs),
                after(map.encounter(), new SwapMap(upstairs.encounter(), "Up")).board());
        assertEquals(
                List.of(Meters.ZERO, Meters.of(-3), Meters.of(3)),
                map.encounter().floors().all().stream().map(Floor::base).toList());
        assertEquals(
                board(upstairs).walls(), map.encounter().floors().get(2).board().walls());
        assertLeftOut("Stairs: the file has none", map);
        assertLeftOut("2 walls of other floors", upstairs);
    }

    @Test
    void namedLevelsHaveTheirOwnWallsAndPictures() throws Exception {
        Files.write(folder.resolve("loft.png"), TestPictures.png(50, 40));
        OpenedMap map = open(scene(
                GRID
                        + ", 'levels': [{'_id': 'a', 'name': 'Barn'}, {'_id': 'b', 'name': 'Loft', 'background': {'src': 'loft.png'}}]",
                "'levels': ['a']",
                "'levels': ['b'], 'door': 1",
                "'levels': []"));

        assertEquals(List.of("Barn", "Loft"), map.floors().names());
        assertEquals(List.of(WALL, WALL), kinds(map));
        assertEquals(List.of(WALL, DOOR), kinds(map.floors().open(1)));
        assertTrue(map.pictureIsMissing());
        assertFalse(map.floors().open(1).pictureIsMissing());
    }

    @ParameterizedTest
    @CsvSource({
        "worlds/x/Old%20Mill+2.webp, Old Mill+2.webp",
        "https://example.org/MILL.PNG?v=3, mill.png",
        "100%.png, 100%.png",
        "mill.webm, mill.jpg",
        "elsewhere.png, map.jpeg",
        ", map.png"
    })
    void thePictureIsFoundBesideTheScene(String path, String beside) throws Exception {
        Files.write(folder.resolve(beside), TestPictures.png(50, 40));

        assertFalse(open(scene("'grid': 100, 'img': " + (path == null ? "null" : "'" + path + "'")))
                .pictureIsMissing());
    }

    @Test
    void aPathLeadsOnlyToAPictureInTheScenesOwnFolder() throws Exception {
        Files.write(folder.resolve("private.png"), TestPictures.png(5, 4));
        Files.writeString(Files.createDirectory(folder.resolve("inner")).resolve("diary.txt"), "Dear diary");

        for (String path : List.of("../private.png", "..%2Fprivate.png", "diary.txt", "..", "\\u0000")) {
            assertTrue(
                    open("inner/scene.json", bytes(scene("'grid': 100, 'img': '" + path + "'")))
                            .pictureIsMissing(),
                    path);
        }
        assertFalse(Files.exists(folder.resolve("store")));
    }

    @Test
    void aSizeOfPartSquaresIsRoundedUpAndAGridlessSceneOpens() throws Exception {
        assertSize(15, 12, board(open(scene("'grid': 70, 'gridType': 0"))));
    }

    @Test
    void whatHasNoPlaceHereIsCounted() throws Exception {
        OpenedMap map = open(scene(
                GRID + ", 'tiles': [{}, 'id'], 'tokens': [{}], 'lights': [{}], 'regions': [{}], 'sounds': [{}], "
                        + "'drawings': [{}], 'templates': [{}], 'foreground': 'a.png', 'darkness': 0.5, 'weather': 'rain'",
                "'dir': 2",
                "'sight': 30",
                "'door': 2, 'sight': 0",
                "'door': 1, 'move': 0"));

        Stream.of("2 tiles", "1 token", "1 light", "1 region", "1 sound", "1 drawing", "1 template")
                .forEach(words -> assertLeftOut(words, map));
        Stream.of("foreground", "weather").forEach(words -> assertLeftOut(words, map));
        Stream.of("1 one-way wall", "1 proximity wall", "1 see-through secret door", "1 door that can be walked")
                .forEach(words -> assertLeftOut(words, map));
    }

    @Test
    void aDoorThatIsSeenThroughIsAGate() throws Exception {
        OpenedMap map = open(scene(GRID, "'door': 1, 'sight': 0, 'ds': 2", "'door': 1, 'sense': 0", "'door': 1"));

        assertEquals(List.of(GATE, GATE, DOOR), kinds(map));
        assertEquals(
                Doors.State.LOCKED,
                map.encounter()
                        .layout()
                        .doors()
                        .state(board(map).walls().getFirst().line()));
    }

    @Test
    void aLevelWithoutABottomReachesDownWithoutEnd() throws Exception {
        OpenedMap map = open(scene(
                GRID + ", 'levels': [{'name': 'Cellar', 'elevation': {'bottom': null, 'top': 0}}, "
                        + "{'name': 'Hall', 'elevation': {'bottom': 0, 'top': 10}}]",
                high(-30, -20),
                high(-10, -1),
                high(0, 10) + ", 'door': 1"));

        assertEquals(List.of(DOOR), kinds(map));
        assertEquals(List.of(WALL, WALL), kinds(map.floors().open(0)));
    }

    @ParameterizedTest
    @CsvSource({"b, 1", "a, 0", "gone, 0"})
    void theInitialLevelIsOpened(String initial, int chosen) throws Exception {
        OpenedMap map = open(scene(GRID + ", 'initialLevel': '" + initial
                + "', 'levels': [{'_id': 'a'}, {'_id': 'b', 'elevation': {'bottom': 10}}]"));

        assertEquals(chosen, map.floors().chosen());
    }

    @Test
    void notesBecomeTheGmsNotesOnTheirFloor() throws Exception {
        OpenedMap map = open(scene(
                GRID + ", 'notes': [{'x': 250, 'y': 150, 'text': 'Trap'}, {'x': -50, 'y': 9000, 'text': 'Trap'}, "
                        + "{'x': 0, 'y': 0, 'entryId': 'j'}, {'x': 0, 'y': 0, 'elevation': 10, 'text': 'Bed'}, {}]",
                high(0, 9),
                high(10, 19)));

        assertEquals(
                List.of(
                        new Landmark("", new Cell(2, 1), true, "Trap"),
                        new Landmark("", new Cell(0, 7), true, "Trap"),
                        new Landmark("", new Cell(0, 0), true, "Note 3"),
                        new Landmark("", new Cell(0, 0, 1), true, "Bed")),
                map.encounter().landmarks());
        assertEquals(
                List.of(new Landmark("", new Cell(0, 0), true, "Bed")),
                map.floors().open(1).encounter().landmarks());
        Stream.of("1 note without", "1 note outside", "1 journal page").forEach(words -> assertLeftOut(words, map));
    }

    @Test
    void aFolderPlaceholderIsNotAScene() throws Exception {
        OpenedMap map = open(scene("'name': '#[CF_tempEntity]', " + GRID) + "\n" + scene("'name': 'Cellar', " + GRID));

        assertEquals(List.of("Cellar"), map.scenes().names());
    }

    @Test
    void inAPackTheLastLineCountsAndAdventuresHoldScenes() throws Exception {
        OpenedMap map = open(String.join(
                "\n",
                scene("'_id': 'h', 'name': 'Hexes', 'grid': 100, 'gridType': 2"),
                scene("'_id': 'a', 'name': 'Draft', " + GRID),
                scene("'_id': 'b', 'name': 'Gone', " + GRID),
                scene("'_id': 'a', 'name': 'Mill', " + GRID, "'door': 1"),
                "{'_id': 'b', '$$deleted': true}",
                "{'_id': 'c', 'scenes': [" + scene("'name': 'Crypt', " + GRID) + "]}",
                ""));

        assertEquals(List.of("Hexes", "Mill", "Crypt"), map.scenes().names());
        assertEquals(List.of(DOOR), kinds(map));
        assertEquals("Crypt", map.scenes().open(2).encounter().name());
        assertTrue(assertThrows(UnusableFile.class, () -> map.scenes().open(0))
                .getMessage()
                .startsWith("Hexes: its grid is hexagonal"));
    }

    @Test
    void hexagonsAndWallsKeptElsewhereAreRefused() {
        assertEquals(
                "map.json: its grid is hexagonal, and Highground plays on squares.",
                refusal(scene("'grid': {'type': 4, 'size': 100}")));
        assertTrue(refusal("{" + GRID + ", 'walls': ['aB3dE']}").endsWith("export the scene from Foundry as JSON."));
    }
}

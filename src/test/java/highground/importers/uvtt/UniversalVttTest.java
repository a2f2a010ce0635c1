package highground.importers.uvtt;

import static highground.board.Wall.Kind.DOOR;
import static highground.board.Wall.Kind.WALL;
import static highground.board.Wall.Kind.WINDOW;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.importers.picture.MissingPicture;
import highground.importers.picture.SetPicture;
import highground.pictures.TestPictures;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

public class UniversalVttTest extends MapFolder {
    private static final String PICTURE = Base64.getEncoder().encodeToString(TestPictures.png(60, 40));

    private static String map(String rest) {
        return map(0, 0, 6, rest);
    }

    private static String map(double x, double y, double columns, String rest) {
        return "{'resolution': {'map_origin': {'x': %s, 'y': %s}, 'map_size': {'x': %s, 'y': 4}, 'pixels_per_grid': 10}, %s}"
                .formatted(x, y, columns, rest);
    }

    private static String line(double... ends) {
        return IntStream.range(0, ends.length / 2)
                .mapToObj(i -> "{'x': " + ends[2 * i] + ", 'y': " + ends[2 * i + 1] + "}")
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static String walls(String... lines) {
        return "'line_of_sight': [" + String.join(",", lines) + "]";
    }

    private static String portal(boolean closed, double... ends) {
        return "{'position': {'x': 99, 'y': 99}, 'closed': " + closed + ", 'bounds': " + line(ends) + "}";
    }

    public static String sample() {
        return map(
                1,
                2,
                6,
                walls(line(1, 3, 3, 3, 9, 5)) + ", 'objects_line_of_sight': [" + line(2, 4, 3, 5) + "], 'portals': ["
                        + portal(true, 2, 3, 3, 3) + "," + portal(false, 4, 2, 4, 3) + "], 'lights': [{}], 'image': '"
                        + PICTURE + "'");
    }

    @Test
    void onlyTheResolutionIsNeededWhateverTheFormatNumber() throws Exception {
        OpenedMap map = open(map("'format': 7.5, 'unknown': [1]"));

        assertSize(6, 4, board(map));
        assertEquals(Meters.of(1.5), board(map).cellWidth());
        assertEquals(List.of(), board(map).walls());
        assertTrue(map.pictureIsMissing());
    }

    private Wall.Kind kindOf(String outline, String rest) throws Exception {
        return board(open(map("'objects_line_of_sight': [" + outline + "]" + rest)))
                .walls()
                .getFirst()
                .kind();
    }

    @Test
    void aClosedOutlineIsAnObjectUnlessItMayBeARoom() throws Exception {
        String large = line(1, 1, 4, 1, 4, 3, 1, 3, 1, 1);
        String pillar = line(1, 1, 1.8, 1, 1.8, 1.8, 1, 1.8, 1, 1.1);
        String arkenforge = ", 'software': 'Arkenforge'";

        assertEquals(Wall.Kind.OBJECT, kindOf(large, ""));
        assertEquals(Wall.Kind.OBJECT, kindOf(pillar, arkenforge));
        assertEquals(WALL, kindOf(large, arkenforge));
        assertEquals(WALL, kindOf(large, ", 'portals': [" + portal(true, 2, 3, 3, 3) + "]"));
        assertEquals(WALL, kindOf(line(1, 1, 4, 1, 4, 3, 1, 3), ""));
    }

    @Test
    void theOriginMovesEverythingButTheSize() throws Exception {
        OpenedMap map = open(map(
                2,
                12,
                6,
                walls(line(3, 13, 4, 13, 4.3, 14.7)) + ", 'objects_line_of_sight': [" + line(5, 13, 6, 14)
                        + "], 'portals': [" + portal(true, 2.5, 15, 7.6, 15) + "]"));

        assertSize(6, 4, board(map));
        assertEquals(
                List.of(
                        wall(WALL, 1, 1, 2, 1),
                        wall(WALL, 2, 1, 2.3, 2.7),
                        wall(WALL, 3, 1, 4, 2),
                        wall(DOOR, 0.5, 3, 5.6, 3)),
                board(map).walls());
    }

    @Test
    void aCropKeepsWhatCrossesThePictureOrRunsAlongItsEdge() throws Exception {
        OpenedMap map = open(map(walls(line(-5, 2, 20, 2), line(0, -3, 0, 9), line(7, 0, 9, 3), line(-2, 1, 1, -2))
                + ", 'portals': [" + portal(true, 8, 1, 9, 1) + "]"));

        assertEquals(
                List.of(wall(WALL, 0, 2, 6, 2), wall(WALL, 0, 0, 0, 4)),
                board(map).walls());
        assertLeftOut("3 pieces", map);
    }

    @Test
    void aFractionalOriginShiftsThePictureAndNotTheGrid() throws Exception {
        Board board = board(open(map(2.25, -0.5, 6, walls(line(3, 0, 3, 1)) + ", 'image': '" + PICTURE + "'")));

        assertSize(7, 5, board);
        assertEquals(new Point(0.25, 0.5), board.backdrop().orElseThrow().corner());
        assertEquals(List.of(wall(WALL, 1, 1, 1, 2)), board.walls());
    }

    @Test
    void aFractionalSizeRoundsTheGridUpAndStretchesThePicture() throws Exception {
        OpenedMap map = open(map(0, 0, 6.5, "'image': '" + PICTURE + "'"));

        assertSize(7, 4, board(map));
        assertEquals(6.5, board(map).backdrop().orElseThrow().columns());
        assertLeftOut("stretched", map);
    }

    @Test
    void repeatedPointsAreDroppedAndTinySegmentsKept() throws Exception {
        assertEquals(
                List.of(wall(WALL, 1, 1, 1.001, 1)),
                board(open(map(walls(line(1, 1, 1, 1, 1.001, 1), line(2, 2), "[]"))))
                        .walls());
    }

    @Test
    void aWallAcrossADoorIsCutButOneThatOnlyMeetsItIsNot() throws Exception {
        OpenedMap map = open(
                map(walls(line(0, 1, 5, 1), line(2, 1, 2, 3)) + ", 'portals': [" + portal(true, 3, 1, 2, 1) + "]"));

        assertEquals(
                List.of(wall(WALL, 0, 1, 2, 1), wall(WALL, 3, 1, 5, 1), wall(WALL, 2, 1, 2, 3), wall(DOOR, 3, 1, 2, 1)),
                board(map).walls());
    }

    @Test
    void aWallJustOffItsDoorIsJoinedToIt() throws Exception {
        OpenedMap map = open(map(walls(line(0, 1.05, 5, 1.05)) + ", 'portals': [" + portal(true, 2, 1, 3, 1) + "]"));

        assertEquals(
                List.of(
                        wall(WALL, 0, 1.05, 2, 1.05),
                        wall(WALL, 2, 1.05, 2, 1),
                        wall(WALL, 3, 1.05, 3, 1),
                        wall(WALL, 3, 1.05, 5, 1.05),
                        wall(DOOR, 2, 1, 3, 1)),
                board(map).walls());
    }

    @Test
    void doubledPortalsAreOneAndTheDoorWins() throws Exception {
        OpenedMap map = open(map("'portals': [" + portal(false, 1, 1, 2, 1) + "," + portal(true, 2.02, 1.03, 1, 1.03)
                + "," + portal(true, 1, 1, 2, 1) + "," + portal(true, 2, 1, 3, 1) + "]"));

        assertEquals(List.of(DOOR, DOOR), kinds(map));
    }

    @Test
    void aPortalThatIsNotClosedIsAWindowUntilTheGmSaysOtherwise() throws Exception {
        OpenedMap map =
                open(map("'portals': [" + portal(false, 1, 1, 2, 1) + ", {'bounds': " + line(3, 1, 4, 1) + "}]"));
        assertEquals(List.of(WINDOW, DOOR), kinds(map));

        Encounter doors = after(map.encounter(), new ReadWindows(map.unsureWindows(), true));

        assertEquals(
                Map.of(Segment.of(1, 1, 2, 1), Doors.State.OPEN),
                doors.layout().doors().states());
        assertEquals(
                map.encounter().layout(),
                after(doors, new ReadWindows(map.unsureWindows(), false)).layout());
    }

    @Test
    void forArkenforgeItIsAnOpenDoor() throws Exception {
        OpenedMap map = open(map("'software': 'Arkenforge Toolkit', 'portals': [" + portal(false, 1, 1, 2, 1) + "]"));

        assertEquals(List.of(DOOR), kinds(map));
        assertEquals(Doors.State.OPEN, map.encounter().layout().doors().state(Segment.of(1, 1, 2, 1)));
    }

    @Test
    void aDataPrefixAndLineBreaksLeaveThePictureAsItWas() throws Exception {
        OpenedMap clean = open(map("'image': '" + PICTURE + "'"));
        OpenedMap wrapped =
                open(map("'image': 'data:image/png;base64," + PICTURE.replaceAll("(.{20})", "$1\\\\r\\\\n ") + "'"));

        assertEquals(60, board(clean).backdrop().orElseThrow().pixelWidth());
        assertEquals(List.of(), clean.leftOut());
        assertEquals(board(clean), board(wrapped));
    }

    @Test
    void aPathInPlaceOfThePictureIsLookedForBesideTheFile() throws Exception {
        String map = map("'image': 'C:\\\\Maps\\\\Ball Room.png'");
        assertEquals("Ball Room.png", open(map).missingPicture().orElseThrow().fileName());

        Files.write(folder.resolve("Ball Room.png"), TestPictures.png(60, 40));

        assertFalse(open(map).pictureIsMissing());
    }

    @Test
    void aDamagedPictureLeavesTheWallsAndAFoundOneTakesItsPlace() throws Exception {
        OpenedMap map = open(map(walls(line(1, 1, 2, 1)) + ", 'image': '" + PICTURE.substring(0, 80) + "'"));
        assertLeftOut("is cut off", map);
        MissingPicture place = map.missingPicture().orElseThrow();
        Backdrop found = place.filledFrom(Files.write(folder.resolve("found"), TestPictures.png(60, 40)), store());

        assertTrue(place.suits(found));
        assertEquals(
                board(open(map(walls(line(1, 1, 2, 1)) + ", 'image': '" + PICTURE + "'"))),
                after(map.encounter(), new SetPicture(found)).board());
    }

    @Test
    void aFileEditedByHandReadsTheSame() throws Exception {
        String edited = "\uFEFF// my notes\r\n"
                + sample().replace("'y': 4}", "'y': '4'}").replace("}], 'lights'", "},\r\n], 'lights'");

        assertEquals(
                open(sample()).encounter().layout(), open(edited).encounter().layout());
    }

    @Test
    void aWrongValueIsNamedByItsPlace() {
        assertEquals(
                "map.json: “line_of_sight[0][1].y” must be a number.",
                refusal(map(walls("[{'x': 1, 'y': 1}, {'x': 2, 'y': '1,5'}]"))));
        assertEquals("map.json: “resolution.map_size.x” is missing.", refusal("{'resolution': {}}"));
        assertEquals(
                "map.json: the map would be 501 × 4 squares, and the limit is 500 a side.",
                refusal(map(0, 0, 501, "'a': 1")));
    }
}

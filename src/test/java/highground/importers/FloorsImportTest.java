package highground.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Floor;
import highground.board.Floors;
import highground.board.Link;
import highground.board.Terrain;
import highground.combat.Encounter;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Buildings from other programs: one Foundry scene with levels, or a file for each floor. */
class FloorsImportTest extends MapFolder {
    /** A room of 4 by 4 cells, with its corner at (2, 2). */
    private static String room(String fields) {
        return Stream.of("200, 200, 600, 200", "600, 200, 600, 600", "600, 600, 200, 600", "200, 600, 200, 200")
                .map(ends -> "{'c': [" + ends + "], " + fields + "}")
                .collect(Collectors.joining(","));
    }

    private static String storey(int bottom) {
        return room("'flags': {'wall-height': {'bottom': " + bottom + ", 'top': " + (bottom + 9) + "}}");
    }

    private static String scene(int columns, String fields, String... walls) {
        return "{'name': 'Mill', 'width': " + 100 * columns
                + ", 'height': 800, 'padding': 0, 'grid': {'type': 1, 'size': 100, 'distance': 5, 'units': 'ft'}, "
                + fields + " 'walls': [" + String.join(",", walls) + "]}";
    }

    @Test
    void anUpperFloorEndsAtItsWalls() throws Exception {
        Floors floors = open(scene(10, "", storey(0), storey(10))).encounter().floors();

        assertEquals(CellSet.NONE, floors.get(0).board().summary().air());
        assertEquals(
                CellSet.of(floors.block()).minus(CellSet.of(new Block(2, 2, 4, 4))),
                floors.get(1).board().summary().air());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'drawings': [{'x': 300, 'y': 400, 'shape': {'width': 100, 'height': 100}, 'flags': {'levels': {'drawingMode': 2, 'rangeBottom': 0, 'rangeTop': 9}}}],",
                "'regions': [{'shapes': [{'x': 300, 'y': 400, 'width': 100, 'height': 100}], 'elevation': {'bottom': 0, 'top': 10}, 'behaviors': [{'type': 'executeScript', 'system': {'source': 'CONFIG.Levels.handlers.RegionHandler.stair(region,event);'}}]}],"
            })
    void theLevelsModulesStairsJoinTheFloorsThatTheyServe(String stairs) throws Exception {
        OpenedMap map = open(scene(10, stairs, storey(0), storey(10), storey(20)));

        assertEquals(
                List.of(new Link(new Cell(3, 4), new Cell(3, 4, 1), Link.Kind.STAIRS)),
                map.encounter().floors().links());
        assertEquals(List.of(), map.leftOut());
    }

    @Test
    void aRegionThatChangesTheLevelIsStairs() throws Exception {
        Floors floors = open(scene(
                        10,
                        "'levels': [{'_id': 'a', 'name': 'Barn', 'elevation': {'bottom': 0, 'top': 10}}, {'_id': 'b', 'name': 'Loft', 'elevation': {'bottom': 10, 'top': 20}}], 'regions': [{'levels': ['a', 'b'], 'shapes': [{'points': [500, 200, 600, 200, 600, 300, 500, 300]}], 'behaviors': [{'type': 'changeLevel'}]}],",
                        room("'levels': ['a']"),
                        room("'levels': ['b']")))
                .encounter()
                .floors();

        assertEquals(
                List.of("Barn", "Loft"), floors.all().stream().map(Floor::name).toList());
        assertEquals(List.of(new Link(new Cell(5, 2), new Cell(5, 2, 1), Link.Kind.STAIRS)), floors.links());
    }

    @Test
    void aBuildingOfNineFloorsOpensAFloorAtATimeAndSaysWhy() throws Exception {
        OpenedMap map = open(scene(
                10,
                "",
                IntStream.range(0, 9).mapToObj(floor -> storey(10 * floor)).toArray(String[]::new)));

        assertEquals(1, map.encounter().floors().count());
        assertEquals(9, map.floors().names().size());
        assertLeftOut("at most 8 floors", map);
    }

    @Test
    void anotherFileBecomesAFloorAndNothingOfItIsCutOff() throws Exception {
        Encounter ground = open(scene(10, "", storey(0))).encounter();
        OpenedMap wider = open(scene(12, "'notes': [{'x': 350, 'y': 350, 'text': 'Bed'}],", storey(0))
                .replace("Mill", "Mill - Loft"));

        Encounter both = after(ground, new FloorFromFile(wider, true));

        assertSize(12, 8, both.board());
        assertEquals("Loft", both.floors().get(1).name());
        assertEquals(Meters.of(3), both.floors().get(1).base());
        assertEquals(board(wider).walls(), both.floors().get(1).board().walls());
        assertEquals(Terrain.AIR, both.floors().tile(new Cell(0, 0, 1)).terrain());
        assertEquals(new Cell(3, 3, 1), both.landmarks().getFirst().at());
    }

    @Test
    void aFileAddedAsACellarHasNoAir() throws Exception {
        OpenedMap map = open(scene(10, "", storey(0)));

        Floor cellar =
                after(map.encounter(), new FloorFromFile(map, false)).floors().get(1);

        assertEquals(Meters.of(-3), cellar.base());
        assertEquals(CellSet.NONE, cellar.board().summary().air());
    }
}

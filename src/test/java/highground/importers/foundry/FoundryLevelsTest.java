package highground.importers.foundry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Light;
import highground.board.Link;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class FoundryLevelsTest extends MapFolder {
    private static final String LEVELS =
            "'levels':[{'_id':'g','elevation':{'bottom':0,'top':10}},{'_id':'u','elevation':{'bottom':10,'top':20}}]";

    /** Without art, an upper floor lies within its walls. */
    private static final String RIM = "{'c':[0,0,800,0]},{'c':[800,0,800,400]},{'c':[800,400,0,400]},{'c':[0,400,0,0]}";

    private OpenedMap scene(String walls, String rest) throws Exception {
        return open("{'width':800,'height':400,'padding':0,'grid':{'size':100,'distance':5,'units':'ft'},'walls':["
                + walls + "]," + rest + "}");
    }

    private static String box(int x, int y, int width) {
        return "{'type':'rectangle','x':%d,'y':%d,'width':%d,'height':100}".formatted(x, y, width);
    }

    private static String stairs(String behavior, String... shapes) {
        return LEVELS + ",'regions':[{'levels':['g','u'],'shapes':[" + String.join(",", shapes)
                + "],'behaviors':[{'type':'changeLevel'" + behavior + "}]}]";
    }

    private static List<Cell> feet(OpenedMap map) {
        return map.encounter().floors().links().stream().map(Link::from).toList();
    }

    @Test
    void everyShapeIsAFlightOnItsOwnSideOfAWall() throws Exception {
        assertEquals(
                List.of(new Cell(0, 0), new Cell(2, 1)),
                feet(scene(RIM + ",{'c':[340,0,340,400]}", stairs("", box(0, 0, 100), box(290, 100, 45)))));
    }

    @Test
    void stairsThatAreOffOrForJumpingAreNoneAndAreReported() throws Exception {
        OpenedMap off = scene(RIM, stairs(",'disabled':true", box(0, 0, 100)));
        OpenedMap jump = scene(RIM, stairs(",'system':{'movementActions':['jump']}", box(0, 0, 100)));
        assertEquals(List.of(List.of(), List.of()), List.of(feet(off), feet(jump)));
        assertLeftOut("1 region switched off", off);
        assertLeftOut("1 region for jumping", jump);
    }

    @Test
    void teleportsBetweenLevelsBecomeOneStaircase() throws Exception {
        String region =
                "{'_id':'%s','elevation':{'bottom':%d},'shapes':[%s],'behaviors':[{'type':'teleportToken','system':{'destination':'Scene.S.Region.%s'}}]}";
        OpenedMap map = scene(
                RIM,
                LEVELS + ",'regions':[" + region.formatted("a", 0, box(0, 0, 100), "b") + ","
                        + region.formatted("b", 10, box(500, 200, 100), "a") + "]");
        assertEquals(
                List.of(new Link(new Cell(0, 0), new Cell(5, 2, 1), Link.Kind.STAIRS)),
                map.encounter().floors().links());
    }

    @Test
    void whatIsSeenFromAboveLiesOnlyOnItsOwnFloorAndASurfaceSaysWhereTheUpperOneIs() throws Exception {
        OpenedMap map = scene(
                "",
                LEVELS
                        + ",'lights':[{'x':50,'y':50,'levels':['g','u'],'config':{'dim':20}}],'notes':[{'x':50,'y':50,'elevation':10,'levels':['g','u']}],"
                        + "'regions':[{'elevation':{'bottom':10},'shapes':[" + box(0, 0, 300)
                        + "],'behaviors':[{'type':'defineSurface','system':{'placement':'bottom'}}]}]");
        Floors floors = map.encounter().floors();
        assertEquals(
                List.of(1, 0),
                floors.all().stream()
                        .map(floor -> floor.board().lighting().lamps().size())
                        .toList());
        assertEquals(
                List.of(new Cell(0, 0, 1)),
                map.encounter().landmarks().stream().map(Landmark::at).toList());
        assertEquals(
                List.of(true, false),
                List.of(floors.get(1).hasSurface(2, 0), floors.get(1).hasSurface(3, 0)));
    }

    @Test
    void aWallKeepsItsTop() throws Exception {
        assertEquals(
                Meters.of(3),
                board(scene("{'c':[300,0,300,400],'flags':{'wall-height':{'top':10}}}", "'name':''"))
                        .walls()
                        .getFirst()
                        .height());
    }

    private static Light at(OpenedMap map, int x, int y) {
        return map.encounter().arena().lamplight().on(0).light(new Cell(x, y));
    }

    @Test
    void aConeOnAWallLightsOnlyWhereItPoints() throws Exception {
        OpenedMap map = scene(
                "{'c':[0,300,800,300]}", "'lights':[{'x':250,'y':300,'rotation':180,'config':{'dim':30,'angle':60}}]");
        assertEquals(List.of(Light.DIM, Light.DARK, Light.DARK), List.of(at(map, 2, 0), at(map, 5, 2), at(map, 2, 3)));
    }

    @Test
    void lightPassesOneTerrainWallAndAnyNumberIfItIgnoresThem() throws Exception {
        String walls = "{'c':[200,0,200,400],'sight':10},{'c':[400,0,400,400],'sight':10}";
        OpenedMap plain = scene(walls, "'lights':[{'x':50,'y':50,'config':{'dim':40}}]");
        OpenedMap unbound = scene(walls, "'lights':[{'x':50,'y':50,'walls':false,'config':{'dim':40}}]");
        assertEquals(
                List.of(Light.DIM, Light.DARK, Light.DIM),
                List.of(at(plain, 3, 0), at(plain, 4, 0), at(unbound, 4, 0)));
    }

    @Test
    void daylightAndDarknessAreNoLamps() throws Exception {
        OpenedMap map = scene(
                "",
                "'lights':[{'x':50,'y':50,'config':{'dim':20,'darkness':{'max':0.5}}},{'x':50,'y':50,'config':{'dim':20,'luminosity':-0.5}}]");
        assertEquals(List.of(), board(map).lighting().lamps());
        assertLeftOut("1 light shining only by day", map);
        assertLeftOut("1 light casting darkness", map);
    }
}

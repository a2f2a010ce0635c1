package highground.table.views;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Mark;
import highground.board.Material;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.view.map.MarkView;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarkViewsTest {
    private static final Board FLAT = Board.blank(20, 20, Material.GRASS);

    private static Encounter on(Board board, Figure... figures) {
        return Encounter.on("Marks", new Cinematic(), Layout.of(board)).withFigures(List.of(figures));
    }

    private static Figure at(String name, int x, int y) {
        return Figure.of(name, Profile.of(name, Side.FOES, Values.NONE), new Cell(x, y));
    }

    private static MarkView view(Encounter encounter, Mark.Shape shape, int x1, int y1, int x2, int y2) {
        return MarkViews.view(
                encounter, new Mark(shape, List.of(new Cell(x1, y1).center(), new Cell(x2, y2).center())));
    }

    @Test
    void theRulerGivesRangeAndTheWayOnFootWhereThatIsLonger() {
        assertEquals("6 m", view(on(FLAT), Mark.Shape.RULER, 1, 1, 5, 1).label());
        assertEquals(
                "7.5 m · 7.9 m on foot",
                view(on(FLAT), Mark.Shape.RULER, 1, 1, 5, 4).label());
    }

    @Test
    void theRulerCountsHeightInRangeAndTheClimbOnFoot() {
        Board ledge = FLAT.withTiles(
                new Block(3, 0, 17, 20), (x, y) -> Tile.of(Material.STONE).withGround(5));
        assertEquals(
                "6.5 m · 2.5 m up · 11 m on foot",
                view(on(ledge), Mark.Shape.RULER, 1, 1, 5, 1).label());
        assertEquals(
                "6.5 m · 2.5 m down · 6 m on foot",
                view(on(ledge), Mark.Shape.RULER, 5, 1, 1, 1).label());
    }

    @Test
    void aCircleCoversItsRimAndAnyCellOfALargeFigure() {
        Figure ogre = at("Ogre", 1, 4).withProfile(new Profile("Ogre", Side.FOES, 3, "", Values.NONE));
        MarkView circle = view(on(FLAT, at("Rim", 5, 7), at("Out", 7, 7), ogre), Mark.Shape.CIRCLE, 5, 5, 7, 5);
        assertEquals("3 m · Rim, Ogre", circle.label());
        assertEquals(List.of("Rim", "Ogre"), circle.covered());
    }

    @Test
    void aConeSparesWhoeverCastsItAndThoseBesideAndBehind() {
        Encounter crowd = on(
                FLAT, at("Caster", 5, 5), at("Edge", 9, 7), at("Beside", 7, 7), at("Behind", 3, 5), at("Far", 12, 5));
        assertEquals(List.of("Edge"), view(crowd, Mark.Shape.CONE, 5, 5, 11, 5).covered());
    }

    @Test
    void aLineIsOneCellWideAndALongListIsCutShort() {
        Figure[] row = IntStream.range(0, 9)
                .mapToObj(i -> at("G" + i, i, i == 2 ? 6 : 5))
                .toArray(Figure[]::new);
        assertEquals(
                "10.5 m · G1, G3, G4, G5 and 2 more",
                view(on(FLAT, row), Mark.Shape.LINE, 0, 5, 7, 5).label());
    }

    @Test
    void aMarkOfNoLengthOrOffTheMapStillDraws() {
        for (Mark.Shape shape : Mark.Shape.values()) {
            for (MarkView view : List.of(view(on(FLAT), shape, 2, 2, 2, 2), view(on(FLAT), shape, 2, 2, 40, -3))) {
                assertTrue(view.outline().stream().allMatch(point -> Double.isFinite(point.x() + point.y())));
            }
        }
    }
}

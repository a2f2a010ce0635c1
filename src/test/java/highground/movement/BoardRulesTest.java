package highground.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.Rehearsal;
import highground.TextMap;
import highground.board.Board;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Wall;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.commands.EditFigure;
import highground.combat.commands.Face;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.TurnByHand;
import highground.combat.figure.Side;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoardRulesTest {
    private static final double DIAGONAL = 1.4142;

    private static Move move(String who, int x, int y) {
        return new Move(who, new Cell(x, y));
    }

    private static TextMap divided(Wall.Kind kind) {
        return TextMap.of("Aa").wall(kind, 1, 0, 1, 1);
    }

    @Test
    void b1CellsHaveAWidthAndFiguresTheHeightOfTheirs() {
        assertEquals(Meters.of(1.5), Board.blank(1, 1, Material.STONE).cellWidth());
        Rehearsal game = TextMap.of("A..a")
                .board(board -> board.withCellWidth(Meters.of(2.5))
                        .withTiles(
                                new Block(3, 0, 1, 1),
                                (x, y) -> board.tile(x, y).withGround(-3)))
                .play();
        assertEquals(5, game.meters("A", 2, 0));
        assertEquals(Meters.of(1.5), game.position("A", "a").rise());
    }

    @Test
    void b2TerrainSlowsOrStops() {
        assertEquals(3, TextMap.of("A~.").play().meters("A", 2, 0));
        for (String terrain : List.of("o", "#", "_")) {
            Rehearsal game = TextMap.of("A" + terrain + ".a").play();
            game.refuse(move("A", 2, 0), "No way");
            assertEquals(!terrain.equals("#"), game.position("A", "a").inSight());
        }
        Rehearsal table = TextMap.of("A.a")
                .board(board -> board.withTiles(
                        new Block(1, 0, 1, 1), (x, y) -> board.tile(x, y).withProp(Prop.TABLE)))
                .play();
        table.accept(move("A", 1, 0));
        assertTrue(table.position("A", "a").highGround());
    }

    @Test
    void b3ABarrierBarsAStepUnlessItLeavesAnOpening() {
        for (Wall.Kind kind :
                List.of(Wall.Kind.WALL, Wall.Kind.LOW, Wall.Kind.WINDOW, Wall.Kind.DOOR, Wall.Kind.SECRET)) {
            TextMap.of("A.").wall(kind, 1.2, 0, 0.9, 1).play().refuse(move("A", 1, 0), "No way");
        }
        TextMap.of("A.").wall(Wall.Kind.WALL, 1, 0, 1, 0.7).play().refuse(move("A", 1, 0), "No way");
        assertEquals(
                1, TextMap.of("A.").wall(Wall.Kind.WALL, 1, 0, 1, 0.49).play().meters("A", 1, 0));
    }

    @Test
    void b3ALowWallStandsOnTheHigherGround() {
        assertTrue(TextMap.of("A..a").levels("0200").play().position("A", "a").inSight());
        assertFalse(TextMap.of("A..a")
                .levels("0200")
                .wall(Wall.Kind.LOW, 2, 0, 2, 1)
                .play()
                .position("A", "a")
                .inSight());
    }

    @Test
    void b4ADiagonalCostsWhatTheHouseSays() {
        assertEquals(DIAGONAL, TextMap.of("A.", "..").play().meters("A", 1, 1));
        assertEquals(1.5, TextMap.of("A.", "..").house("diagonal", "1.5").play().meters("A", 1, 1));
        assertEquals(1, TextMap.of("A.", "..").house("diagonal", "1").play().meters("A", 1, 1));
    }

    @Test
    void b5StepsClimbsDropsAndCliffs() {
        assertEquals(1, TextMap.of("A.").levels("02").play().meters("A", 1, 0));
        assertEquals(4, TextMap.of("A.").levels("03").play().meters("A", 1, 0));
        assertEquals(8, TextMap.of("A~").levels("06").play().meters("A", 1, 0));
        assertEquals(1, TextMap.of("A.").levels("60").play().meters("A", 1, 0));
        TextMap.of("A.").levels("70").play().refuse(move("A", 1, 0), "No way");
        Rehearsal cliff = TextMap.of("A.").levels("07").play();
        cliff.refuse(move("A", 1, 0), "No way");
        cliff.accept(new PlaceFigures("A", new Cell(1, 0)));
        Rehearsal crawl = TextMap.of(".A.").levels("036").play();
        crawl.accept(Action.of("knock-down", "A"));
        crawl.refuse(move("A", 2, 0), "cannot climb");
        crawl.accept(move("A", 0, 0));
    }

    @Test
    void b6ADiagonalNeedsBothWaysRoundIt() {
        assertEquals(2, TextMap.of("A#", "..").play().meters("A", 1, 1));
        assertEquals(2, TextMap.of("A.", "..").levels("03", "00").play().meters("A", 1, 1));
        assertEquals(2, TextMap.of("A.", "..").levels("02", "24").play().meters("A", 1, 1));
        assertEquals(
                DIAGONAL,
                TextMap.of("A.", "..").wall(Wall.Kind.WALL, 1, 0, 1, 0.6).play().meters("A", 1, 1));
        assertEquals(
                2,
                TextMap.of("A.", "..").wall(Wall.Kind.WALL, 1, 0, 1, 1).play().meters("A", 1, 1));
        assertEquals(DIAGONAL, TextMap.of("Aa", "b.").play().meters("A", 1, 1));
    }

    @Test
    void b7OnlyAStandingEnemyIsInTheWay() {
        Rehearsal game = TextMap.of("AB?.a.").play();
        assertEquals(3, game.meters("A", 3, 0));
        game.refuse(move("A", 1, 0), "already there");
        game.refuse(move("A", 5, 0), "No way");
        game.accept(Action.of("knock-down", "a"));
        assertEquals(5, game.meters("A", 5, 0));
        game.refuse(move("A", 4, 0), "already there");
        game.accept(Action.of("knock-out", "a"));
        game.accept(move("A", 4, 0));
        game.accept(new EditFigure("?", game.figure("?").profile().withSide(Side.FOES)));
        game.refuse(move("A", 0, 0), "No way");
    }

    @Test
    void b8AMoveTakesTheCheapestRouteOrItsWaypointsAndFacesOnward() {
        Rehearsal game = TextMap.of("A~~~.", ".....").play();
        assertEquals(2 + 2 * DIAGONAL, game.meters("A", 4, 0), 1e-9);
        Outcome.Accepted moved = game.accept(new Move("A", List.of(new Cell(0, 1), new Cell(4, 1)), new Cell(4, 0)));
        assertEquals(6, moved.report().decimal("meters", 0));
        assertEquals(Facing.N, game.figure("A").facing());
    }

    @Test
    void b8AmongEquallyCheapRoutesTheStraightestWins() {
        Rehearsal game =
                TextMap.of(".....", "A....", ".....").house("diagonal", "1").play();
        assertEquals(new Block(0, 1, 5, 1).cells(), game.route("A", 4, 1).cells());
    }

    @Test
    void b8InAFightOnlyWhoeverHasTheTurnMovesOrTurns() {
        Rehearsal game = TextMap.of("A.a").play();
        game.accept(Action.of("start", ""));
        game.refuse(move("a", 1, 0), "count has not come");
        game.refuse(new Face("a", Facing.W), "count has not come");
        game.accept(new Face("A", Facing.E));
        assertEquals(
                Event.Kind.OVERRULE,
                game.accept(new TurnByHand("a", Facing.W)).events().getFirst().kind());
    }

    private static boolean reaches(TextMap map, int cells) {
        return map.play().position("A", "a").outOfReach(cells).isEmpty();
    }

    @Test
    void b9MeleeReachesNeighborsWithNothingBetween() {
        assertTrue(reaches(TextMap.of("A#", ".a"), 1));
        assertFalse(reaches(TextMap.of("A#", "#a"), 1));
        assertTrue(reaches(TextMap.of("Aa").levels("04"), 1));
        assertFalse(reaches(TextMap.of("Aa").levels("05"), 1));
        assertFalse(reaches(TextMap.of("A.a"), 1));
        assertTrue(reaches(TextMap.of("A.a"), 2));
        assertTrue(reaches(divided(Wall.Kind.LOW), 1));
        for (Wall.Kind kind : List.of(Wall.Kind.WALL, Wall.Kind.WINDOW, Wall.Kind.DOOR)) {
            assertFalse(reaches(divided(kind), 1));
        }
        assertEquals(
                Meters.of(5),
                TextMap.of("A..a").levels("0008").play().position("A", "a").range());
    }

    private static boolean sees(Rehearsal game) {
        assertEquals(game.position("a", "A").inSight(), game.position("A", "a").inSight());
        return game.position("A", "a").inSight();
    }

    @Test
    void b10SightIsCutByWhatStandsHigherThanTheLine() {
        assertTrue(sees(TextMap.of("A.a").levels("030").play()));
        assertFalse(sees(TextMap.of("A.a").levels("040").play()));
        assertTrue(sees(TextMap.of("Aa").levels("90").play()));
        assertTrue(sees(TextMap.of("A#", ".a").play()));
        assertFalse(sees(TextMap.of("A#", "#a").play()));
        assertTrue(sees(divided(Wall.Kind.WINDOW).play()));
        assertFalse(sees(divided(Wall.Kind.DOOR).play()));
        Rehearsal crate = TextMap.of("A.oa").play();
        assertTrue(sees(crate));
        crate.accept(Action.of("knock-down", "a"));
        assertFalse(sees(crate));
    }

    private static boolean covered(TextMap map) {
        return map.play().position("A", "a").cover();
    }

    @Test
    void b11CoverIsALowBarrierNearTheTargetOnly() {
        assertTrue(covered(TextMap.of("A..oa")));
        assertTrue(covered(TextMap.of("A....a").wall(Wall.Kind.LOW, 4, 0, 4, 1)));
        assertFalse(covered(TextMap.of("A....a").wall(Wall.Kind.LOW, 3.9, 0, 3.9, 1)));
        assertFalse(covered(TextMap.of("Aoa")));
        assertTrue(covered(TextMap.of("A..oa").levels("10000")));
        assertFalse(covered(TextMap.of("A..oa").levels("20000")));
    }

    @Test
    void b12HighGroundIsAMeterAndBehindTheThreeRearCells() {
        assertFalse(TextMap.of("Aa").levels("10").play().position("A", "a").highGround());
        assertTrue(TextMap.of("Aa").levels("20").play().position("A", "a").highGround());
        Rehearsal ring = TextMap.of("abc", "dAe", "fgh").play();
        Supplier<String> behind = () -> Stream.of("abcdefgh".split(""))
                .filter(id -> ring.position(id, "A").behind())
                .collect(Collectors.joining());
        assertEquals("abc", behind.get());
        ring.accept(new Face("A", Facing.NE));
        assertEquals("dfg", behind.get());
    }

    @Test
    void b13ALargeFigureMustFitAndFightsFromItsNearestCell() {
        TextMap.of("A.#..", ".....").size("A", 2).play().refuse(move("A", 3, 0), "No way");
        assertEquals(3, TextMap.of("A....", ".....").size("A", 2).play().meters("A", 3, 0));
        Position position = TextMap.of("A..", "..a")
                .levels("000", "200")
                .size("A", 2)
                .play()
                .position("A", "a");
        assertEquals(1, position.cellsApart());
        assertTrue(position.highGround());
    }
}

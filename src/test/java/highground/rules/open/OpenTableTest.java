package highground.rules.open;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.Rehearsal;
import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.commands.Move;
import highground.combat.figure.Figure;
import highground.combat.game.Ruleset;
import highground.combat.space.MoveOptions;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.rules.kit.Turns;
import highground.table.drag.Drag;
import highground.view.Viewer;
import highground.view.map.ReachView;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenTableTest {
    private static TextMap field() {
        return TextMap.of("A.......", "B..a....", "........", "..~.....", ".......b")
                .sheet("A", "hp", 20)
                .sheet("A", "speed", 7.5)
                .sheet("a", "hp", 9)
                .board(board -> board.withCellWidth(Meters.of(1.5)));
    }

    private static Rehearsal fight(TextMap map, Ruleset game) {
        Rehearsal fight = new Rehearsal(map.encounter(game));
        fight.accept(Action.of(Action.START, "")
                .with("initiative", Values.of("A", 20).with("B", 5).with("a", 9).with("b", 9)));
        return fight;
    }

    @Test
    void u3TheHalfCarriesThroughTheTurnAndNoFurther() {
        Rehearsal fight = fight(field().house("diagonal", "alternating"), new OpenTable());
        assertEquals(
                List.of(1.5, 3.0, 4.5),
                Stream.of(new Cell(1, 1), new Cell(2, 2), new Cell(1, 3))
                        .map(cell -> fight.accept(new Move("A", cell)).report().decimal("meters", 0)
                                + (cell.y() == 3 ? 3 : 0))
                        .toList());
        assertEquals(6, Turns.moved(fight.now(), "A").value());
        assertEquals(3, fight.meters("A", 2, 3), "rough ground adds a cell");
        IntStream.range(0, 4).forEach(_ -> fight.accept(Action.of(Action.END_TURN, "")));
        assertEquals(1.5, fight.meters("A", 0, 4));
    }

    @Test
    void u3ALimitIsReachedByTheRoundedTotal() {
        Rehearsal fight = new Rehearsal(TextMap.of("A.....", "......", "......", "......", ".....a")
                .sheet("A", "dexterity", 1)
                .board(board -> board.withCellWidth(Meters.of(1.5)))
                .house("diagonal", "alternating")
                .encounter(new Cinematic()));
        fight.accept(Action.of(Action.START, "").with("first", "A"));
        MoveOptions ways = new MoveOptions(fight.now(), fight.figure("A"));
        CellSet outlined = ways.endsWithin(Meters.of(6), cell -> cell);
        for (Cell cell : fight.now().board().block().cells()) {
            assertEquals(
                    ways.cost(cell).filter(cost -> cost.atMost(Meters.of(6))).isPresent(),
                    outlined.contains(cell),
                    cell::toString);
        }
        assertTrue(outlined.contains(new Cell(3, 3)));
    }

    @Test
    void o2NoDistanceAndNoTurnIsRefused() {
        Rehearsal fight = fight(field(), new OpenTable());
        assertEquals(
                List.of("speed 25 ft", "× 2 50 ft", "× 3 75 ft"),
                new Drag(fight.now(), "A", Viewer.GM)
                        .reach(true, 0).bands().stream()
                                .map(ReachView.Band::label)
                                .toList());
        fight.accept(new Move("b", new Cell(0, 4)));
        fight.refuse(new Move("A", new Cell(3, 1)), "in the way");
    }

    @ParameterizedTest
    @CsvSource({"2,1,4,1,true", "2,0,4,2,true", "3,0,3,2,true", "2,0,4,1,false", "2,1,3,0,false"})
    void u5FlankingIsFromOppositeSidesOrCorners(int x, int y, int allyX, int allyY, boolean flanked) {
        Encounter map = field().figure("A", one -> one.withAt(new Cell(x, y)))
                .figure("B", one -> one.withAt(new Cell(allyX, allyY)))
                .encounter(new OpenTable());
        assertEquals(
                flanked,
                map.card(Action.attack("A", "a"))
                        .orElseThrow()
                        .facts()
                        .toString()
                        .contains("Flanked"));
    }

    @Test
    void thePlayersKnowAFoesHitPointsOnlyRoughly() {
        Function<Integer, Figure> known = hp -> {
            Rehearsal fight = fight(field().sheet("a", "hp", hp), new OpenTable());
            fight.accept(Action.of(Action.HARM, "a").with("amount", hp / 2));
            return fight.now().rules().asPlayersKnow(fight.now()).figure("a");
        };
        assertEquals(known.apply(10), known.apply(84));
    }

    @ParameterizedTest
    @CsvSource({"2d6+3,5,15", "4d6kh3,3,18", "2d20kl1,1,20", "d%,1,100", "D8 − 1d4 + 2,-1,9"})
    void o5DiceAreRolledAsTyped(String typed, int least, int most) {
        Rehearsal table = new Rehearsal(field().encounter(new OpenTable()));
        IntSummaryStatistics totals = IntStream.range(0, 4000)
                .map(_ -> table.accept(Action.of(Action.ROLL, "").with("typed", typed))
                        .report()
                        .number("total", 0))
                .summaryStatistics();
        assertEquals(List.of(least, most), List.of(totals.getMin(), totals.getMax()));
    }

    @ParameterizedTest
    @CsvSource({
        "101d6,100 dice",
        "60d6+60d6,100 dice",
        "d1001,faces",
        "99999999999d6,100 dice",
        "2d6kh3,keep 1 to 2",
        "2d,not dice",
        "2d6 3,not dice",
        "fire,not dice"
    })
    void o5WrongDiceGetASentence(String typed, String words) {
        new Rehearsal(field().encounter(new Countdown()))
                .refuse(Action.of(Action.ROLL, "").with("typed", typed), words);
    }
}

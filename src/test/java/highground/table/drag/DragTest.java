package highground.table.drag;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Encounter;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PlaceFigures;
import highground.forms.Action;
import highground.forms.Card;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.table.Fights;
import highground.table.views.CardPreviews;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.map.ReachView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DragTest {
    private final Encounter yard = Fights.cinematic();

    private Drag ana(Encounter encounter) {
        return new Drag(encounter, "ana", Viewer.GM);
    }

    @Test
    void theForecastCountsTheRunTheLedgeAndTheTurnedBack() {
        DragView view = ana(yard).over(new Cell(12, 4));

        assertEquals("15 m", view.meters());
        assertEquals(1, view.rank());
        assertEquals(
                List.of("+2 true", "−2 false", "−2 true"),
                view.forecast().orElseThrow().lines().stream()
                        .map(line -> line.amount() + " " + line.good())
                        .sorted()
                        .toList());
    }

    @Test
    void theForecastIsTheChanceOnTheCardAfterTheDrop() {
        Drag drag = ana(yard);
        Encounter moved = Fights.play(yard, drag.drop(new Cell(12, 4)).command().orElseThrow());
        Card card = moved.card(Action.attack("ana", "goon1")).orElseThrow();

        assertEquals(
                CardPreviews.percent(card.chance().orElseThrow()),
                drag.over(new Cell(12, 4)).forecast().orElseThrow().chance());
    }

    @Test
    void aCellIsOutlinedExactlyWhenADropThereMovesTheToken() {
        Drag drag = ana(yard);
        CellSet outlined = drag.reach(true, 0).bands().getLast().cells();

        for (Cell cell : yard.board().block().cells()) {
            boolean lands = !cell.equals(new Cell(2, 4))
                    && drag.drop(cell)
                            .command()
                            .map(command -> Fights.play(yard, command)
                                    .figure("ana")
                                    .at()
                                    .equals(cell))
                            .orElse(false);
            assertEquals(outlined.contains(cell) && !cell.equals(new Cell(2, 4)), lands, cell::toString);
        }
    }

    @Test
    void aDropOnAnEnemyEndsWhereTheChanceIsBest() {
        Drag.Drop drop = ana(yard).drop(new Cell(12, 5));

        assertEquals(
                new Cell(11, 4),
                Fights.play(yard, drop.command().orElseThrow()).figure("ana").at());
        assertEquals(Optional.of(Action.attack("ana", "goon1")), drop.attack());
    }

    @Test
    void hintsMarkWhatACellWinsAndWhatItGivesAway() {
        ReachView.Hints below = ana(yard).reach(true, 0).hints();
        ReachView.Hints above = ana(Fights.play(yard, new PlaceFigures("goon1", new Cell(12, 4))))
                .reach(true, 0)
                .hints();

        assertEquals(CellSet.of(new Block(11, 4, 3, 1)), below.highGround());
        assertTrue(below.behind().contains(12, 4)
                && below.behind().contains(14, 8)
                && !below.behind().contains(12, 6));
        assertTrue(below.backExposed().contains(14, 7));
        assertEquals(CellSet.of(new Block(11, 5, 3, 1)), above.belowEnemy());
        assertEquals(ReachView.Hints.NONE, ana(yard).reach(false, 0).hints());
    }

    @Test
    void aHeroOutOfTurnIsShownItsReachButCannotDrop() {
        Drag drag = new Drag(yard, "bodo", Viewer.GM);

        assertEquals(3, drag.reach(false, 0).bands().size());
        assertEquals(Optional.empty(), drag.drop(new Cell(8, 6)).command());
        assertTrue(drag.drop(new Cell(8, 6)).refusal().contains("not Bodo’s turn"));
    }

    @Test
    void draggingAWaitingGoonStartsItsTurn() {
        Encounter after = Fights.play(
                yard,
                new Drag(yard, "goon2", Viewer.GM)
                        .drop(new Cell(11, 8))
                        .command()
                        .orElseThrow());

        assertEquals(Optional.of("goon2"), after.rules().order(after).turn());
        assertEquals(new Cell(11, 8), after.figure("goon2").at());
    }

    @Test
    void aRouteDoesNotBendRoundSomeoneHiddenAndTheMoveStopsThere() {
        Encounter ambush =
                Fights.play(yard, new PlaceFigures("goon2", new Cell(5, 4)), new HideFigures(List.of("goon2"), true));
        Drag drag = ana(ambush);

        assertEquals(ana(yard).over(new Cell(8, 4)), drag.over(new Cell(8, 4)));
        assertEquals(
                new Cell(4, 4),
                Fights.play(ambush, drag.drop(new Cell(8, 4)).command().orElseThrow())
                        .figure("ana")
                        .at());
    }

    @Test
    void aChanceIsNeverRoundedToACertainty() {
        assertEquals(
                List.of("0%", "1%", "99%", "100%"),
                Stream.of(0.0, 0.001, 0.999, 1.0).map(CardPreviews::percent).toList());
    }
}

package highground.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Outcome;
import highground.combat.commands.Act;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.table.drag.SharedDrag;
import highground.view.StripView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TableTest {
    private final List<History> kept = new ArrayList<>();
    private final Table table = new Table(History.of(Fights.cinematic()), kept::add);

    @Test
    void aRefusalChangesAndSavesNothing() {
        assertInstanceOf(Outcome.Refused.class, table.send(new Move("bodo", new Cell(8, 7)), Viewer.GM));

        assertEquals(Fights.cinematic(), table.truth());
        assertEquals(List.of(), kept);
    }

    @Test
    void playersUndoTheirOwnMoveButNoRollNoTurnAndNothingOfTheGms() {
        table.send(new PlaceFigures("goon1", new Cell(4, 4)), Viewer.GM);
        assertFalse(table.canUndo(Viewer.PLAYERS));

        table.send(new Move("ana", new Cell(3, 4)), Viewer.PLAYERS);
        assertEquals("Ana moves 1.5 m", table.undo(Viewer.PLAYERS));
        table.redo(Viewer.PLAYERS);

        table.send(new Act(Action.attack("ana", "goon1")), Viewer.PLAYERS);
        assertThrows(Refusal.class, () -> table.undo(Viewer.PLAYERS));

        table.send(new Act(Action.of(Action.END_TURN, "ana")), Viewer.PLAYERS);
        assertFalse(table.canUndo(Viewer.PLAYERS));
        assertTrue(table.canUndo(Viewer.GM));
    }

    @Test
    void undoIsNoFreeReroll() {
        table.send(new PlaceFigures("goon1", new Cell(3, 4)), Viewer.GM);
        table.send(new Act(Action.attack("ana", "goon1")), Viewer.GM);
        Step first = table.history().step();

        table.undo(Viewer.GM);
        table.send(new Act(Action.attack("ana", "goon1")), Viewer.GM);

        assertEquals(first, table.history().step());
    }

    @Test
    void theTvGetsNoOutlinesAndNoGaitFromAnEnemysDrag() {
        SharedDrag drag = new SharedDrag(table, "goon2", List.of(), Viewer.GM, true);
        drag.moveTo(List.of(), new Cell(5, 6));

        assertTrue(drag.live(Viewer.GM).drag().orElseThrow().gait().startsWith("Run"));
        assertEquals("", drag.live(Viewer.PLAYERS).drag().orElseThrow().gait());
        assertEquals(Optional.empty(), drag.live(Viewer.PLAYERS).reach());
    }

    @Test
    void copiesShareOneEntryInTheStrip() {
        assertEquals(
                List.of("Ana", "Bodo", "Goon ×2"),
                table.screen(Viewer.PLAYERS).strip().entries().stream()
                        .map(StripView.Entry::name)
                        .toList());
    }
}

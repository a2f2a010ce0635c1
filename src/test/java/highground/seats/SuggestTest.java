package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.view.LiveView;
import highground.view.map.DragView;
import highground.view.panels.DieView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuggestTest extends TableRig {
    private void openHall(String first) {
        TextMap hall = TextMap.of("g.....", "h...A.", "i.....").sheet("A", "constitution", 20);
        List.of("g", "h", "i")
                .forEach(id -> hall.figure(id, goon -> goon.withGroup("Goon"))
                        .sheet(id, "goon", true)
                        .sheet(id, "combat", 12));
        open(
                hall.encounter(new Cinematic()),
                new Act(Action.of(Action.START, "").with("first", first)));
    }

    @Test
    void onlyTheGmIsOfferedItAndOnlyForFoes() {
        openHall("A");
        assertFalse(gm.dock().buttons().suggest());
        gm.movesOn();
        assertTrue(gm.dock().buttons().suggest());
        assertFalse(players.dock().buttons().suggest());
        assertEquals("That is for the GM to do.", players.does(new Intent.Suggest()));
    }

    @Test
    void thePlayersSeeNothingAndADragOverrulesIt() {
        openHall("g");
        gm.does(new Intent.Suggest());
        assertEquals(3, gm.seat.live().alongside().size());
        assertEquals(List.of(LiveView.NONE, LiveView.NONE), List.of(tv.seat.live(), players.seat.live()));
        assertEquals(0, table.revision());
        assertEquals("", gm.drags("g", new Cell(1, 0)));
        assertEquals(LiveView.NONE, gm.seat.live());
        assertEquals("That suggestion is no longer open.", gm.does(new Intent.PlaySuggestion()));
    }

    @Test
    void oneTapPlaysTheGroupAndTheHeroAnswersForEveryDefense() {
        openHall("g");
        gm.does(new Intent.Suggest());
        List<Cell> ghosts =
                gm.seat.live().alongside().stream().map(DragView::end).toList();
        assertEquals("", gm.does(new Intent.PlaySuggestion()));
        int asked = 0;
        for (; players.panel().isPresent(); asked++) {
            assertEquals("A’s defense", players.panel(DieView.class).head().title());
            assertEquals("", players.does(new Intent.TapDie(10)));
        }
        assertEquals(6, asked);
        assertEquals(
                ghosts,
                Stream.of("g", "h", "i")
                        .map(id -> table.truth().figure(id).at())
                        .toList());
        assertEquals(Optional.of("A"), turn());
    }

    @Test
    void anUndoEndsIt() {
        openHall("g");
        Encounter before = table.truth();
        gm.does(new Intent.Suggest());
        gm.does(new Intent.PlaySuggestion());
        gm.does(new Intent.Undo());
        assertEquals(before, table.truth());
    }

    @Test
    void countdownHasNoSuchButton() {
        openCanalStreet("ghoul", "stalker");
        assertFalse(gm.dock().buttons().suggest());
    }
}

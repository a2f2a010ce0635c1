package highground.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import highground.TextMap;
import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.rules.cinematic.Cinematic;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Encounter ANY =
            TextMap.of(".").encounter(new Cinematic()).withName("");

    @Test
    void aNewStepDropsWhatCouldHaveBeenRedone() {
        var history = History.of(ANY)
                .then(ANY.withName("a"), List.of(), false, Optional.empty())
                .undone()
                .then(ANY.withName("b"), List.of(), false, Optional.empty());

        assertFalse(history.canRedo());
        assertEquals(
                List.of("", "b"),
                history.steps().stream().map(step -> step.encounter().name()).toList());
    }

    @Test
    void undoReachesBackItsDepthAndNoFarther() {
        var history = History.of(ANY);
        for (int i = 1; i <= 1000; i++) {
            history = history.then(ANY.withName("" + i), List.of(), false, Optional.empty());
        }
        while (history.canUndo()) {
            history = history.undone();
        }

        assertEquals("" + (1000 - History.DEPTH), history.encounter().name());
        assertThrows(Refusal.class, history::undone);
    }
}

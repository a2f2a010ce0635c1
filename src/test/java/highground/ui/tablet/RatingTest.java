package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.commands.RemoveFigures;
import highground.rules.cinematic.Cinematic;
import java.util.List;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class RatingTest extends TabletRig {
    @Test
    void itRatesTheFightAnewAfterAChangeAndTouchesNothing() throws Exception {
        launch(TextMap.of("A....g")
                .sheet("A", "combat", 9)
                .sheet("A", "armor", 20)
                .sheet("g", "goon", true)
                .encounter(new Cinematic()));
        Encounter before = now();
        tap("Menu");
        tap("How hard is this?");
        until(() -> shown().anyMatch(node -> node instanceof Label label && "400 fights".equals(label.getText())));
        assertShows("Easy");
        assertEquals(before, now());
        assertFalse(ask(() -> scene.getRoot().lookupAll(".heat")).isEmpty());
        run(() -> tablet.seat().send(new RemoveFigures(List.of("g"))));
        assertShows("A fight needs two sides");
        assertTrue(ask(() -> scene.getRoot().lookupAll(".heat")).isEmpty());
    }
}

package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.geometry.Cell;
import highground.table.Fights;
import javafx.geometry.Point2D;
import javafx.stage.Window;
import org.controlsfx.control.PopOver;
import org.junit.jupiter.api.Test;

/** What lies over the map must not hide what it is about, or outstay it. */
class OverMapTest extends TabletRig {
    private long popups() {
        return ask(() ->
                Window.getWindows().stream().filter(PopOver.class::isInstance).count());
    }

    @Test
    void aDoorsChoicesGoWhenTheFightMovesOn() throws Exception {
        launch(Fights.cinematic());
        drag(at("ana"), at(new Cell(3, 4)));
        hold(
                at(new Cell(3, 9)).midpoint(at(new Cell(4, 9))),
                () -> Window.getWindows().stream().anyMatch(PopOver.class::isInstance));
        assertEquals(1, popups());

        run(() -> tablet.table().undo(tablet.viewer()));

        until(() -> Window.getWindows().stream().noneMatch(PopOver.class::isInstance));
    }

    @Test
    void theMapStepsOutFromUnderACardAndBack() throws Exception {
        launch(Fights.cinematic());
        run(() -> tablet.map().camera().lookAt(new Cell(7, 4).center(), 60));
        Point2D before = at("goon1");

        tap(before);

        assertShows("Sword against Goon 1");
        for (String figure : new String[] {"ana", "goon1"}) {
            double x = at(figure).getX();
            assertTrue(
                    ask(() -> {
                        var card = scene.lookup(".drawer");
                        return !card.localToScreen(card.getLayoutBounds()).contains(x, 400);
                    }),
                    figure);
        }
        tap("Close the panel");
        assertEquals(before, at("goon1"));
    }

    @Test
    void aCardsTitleFollowsItsChoiceAndOnlyTheGmSeesAnEnemysDamage() throws Exception {
        launch(Fights.cinematic());
        drag(at("ana"), at("goon1"));

        tap("Punch");
        assertShows("Punch against Goon 1");
        tap("Die shows 10");

        assertShows("Ana hits Goon 1  (−10)");
        assertEquals("Hit", tv.view.result().orElseThrow().flash());
    }

    @Test
    void aLongPriceIsNotCutShort() throws Exception {
        launch(Fights.cinematic());

        pull(at("ana"), at(new Cell(21, 4)));

        assertShows("Sprint · whole turn");
        assertHides("…");
    }

    @Test
    void theHintsHaveAKeyWhileATokenIsHeld() throws Exception {
        launch(Fights.cinematic());
        assertHides("Their back");

        pull(at("ana"), at(new Cell(4, 4)));
        assertShows("Their back");

        lift();
        assertHides("Their back");
    }
}

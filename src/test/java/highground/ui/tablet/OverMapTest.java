package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.board.Landmark;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.table.Fights;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What lies over the map must not hide what it is about, or outstay it. */
class OverMapTest extends TabletRig {
    private Point2D door() {
        return at(new Cell(3, 9)).midpoint(at(new Cell(4, 9)));
    }

    private boolean popupShows() {
        return scene.lookup(".map-popup") != null;
    }

    @Test
    void aDoorsChoicesGoWhenTheFightMovesOn() throws Exception {
        launch(Fights.cinematic());
        drag(at("ana"), at(new Cell(3, 4)));
        hold(door(), this::popupShows);
        assertShows("Lock");

        run(() -> tablet.table().undo(tablet.seat().seat().viewer()));

        assertHides("Lock");
    }

    @ParameterizedTest
    @EnumSource
    void aDoorsChoicesOutlastTheFingerAfterAShortHoldOrALongOne(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());

        press(door(), this::popupShows);
        lift();
        tap("Lock");
        assertEquals(Doors.State.LOCKED, now().layout().doors().state(Fights.DOOR));
        assertFalse(ask(this::popupShows));

        hold(door(), this::popupShows);
        tap("Unlock");
        assertEquals(Doors.State.CLOSED, now().layout().doors().state(Fights.DOOR));
    }

    @ParameterizedTest
    @EnumSource
    void aLandmarksNoteStaysOnTheMapUntilATouchElsewhereWhichCounts(Finger by) throws Exception {
        finger = by;
        Landmark well = new Landmark("Well", new Cell(21, 11), false, "A key lies at the bottom.");
        launch(Encounter.on("Yard", new Cinematic(), Fights.yard()).withLandmarks(List.of(well)));

        tap(at(well.at()));

        assertShows(well.note());
        assertTrue(ask(() -> tablet.mapTools()
                .map()
                .getBoundsInParent()
                .contains(scene.lookup(".map-popup").getBoundsInParent())));
        tap("Menu");
        assertHides(well.note());
        assertShows("Library");
    }

    @Test
    void theMapStepsOutFromUnderACardAndBack() throws Exception {
        launch(Fights.cinematic());
        run(() -> tablet.mapTools().map().camera().lookAt(new Cell(7, 4).center(), 60));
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

        tap("Maneuvers");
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

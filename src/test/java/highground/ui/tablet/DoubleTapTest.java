package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import highground.app.Games;
import highground.board.Light;
import highground.combat.commands.Act;
import highground.combat.commands.EditFigure;
import highground.combat.edits.SetLighting;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import highground.ui.map.Viewport;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What has just appeared under a finger does not take its second tap. What stays does. */
@ParameterizedClass
@EnumSource(Finger.class)
class DoubleTapTest extends TabletRig {
    DoubleTapTest(Finger by) {
        finger = by;
    }

    @Test
    void onARealDieItLeavesTheDefendersDieOpen() throws Exception {
        launch(Fights.cinematic());
        run(() -> tablet.seat()
                .send(new EditFigure(
                        "bodo", tablet.table().truth().figure("bodo").profile().withSide(Side.FOES))));
        drag(at("ana"), at("bodo"));

        Point2D three = find("Die shows 3");

        doubleTap(three);

        assertEquals(1, now().awaited().orElseThrow().faces().size());
        tap(three);
        assertEquals(Optional.empty(), now().awaited());
    }

    @Test
    void onEndTurnItEndsOneTurnInEitherViewAndATapElsewhereCountsAtOnce() throws Exception {
        launch(Fights.cinematic());

        doubleTap(find("End turn"));
        assertEquals(Optional.of("bodo"), order().turn());
        tapAtOnce(find("Undo"));
        assertEquals(Optional.of("ana"), order().turn());

        doubleTap(find("Table mode"));
        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());
        doubleTap(find("End turn"));
        assertEquals(Optional.of("bodo"), order().turn());
    }

    @Test
    void itDoesNotFallThroughAPanelThatHasClosed() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        Point2D close = find("Close the panel");
        run(() -> {
            var camera = tablet.mapTools().map().camera();
            camera.lookAt(new Cell(8, 8).center(), 60);
            Point2D off =
                    close.subtract(camera.toScene(new Cell(8, 8).center())).multiply(1 / 60.0);
            camera.lookAt(new Cell(12, 5).center().plus(-off.getX(), -off.getY()), 60);
        });
        assertEquals(0, at("goon1").distance(close), 2);

        doubleTap(close);

        assertEquals(Optional.empty(), ask(tablet::panel));
        tap(close);
        assertShows("Sword against Goon 1");
    }

    @Test
    void onAFoeItLeavesTheCardOpenThoughTheMapStepsAside() throws Exception {
        launch(Fights.cinematic());
        run(() -> tablet.mapTools().map().camera().lookAt(new Cell(6, 4).center(), 60));

        doubleTap(at("goon1"));

        assertShows("Sword against Goon 1");
    }

    @Test
    void onACellUndoAndZoomItCountsTwice() throws Exception {
        launch(Fights.cinematic());
        tap(at("ana"));
        doubleTap(at(new Cell(7, 2)));
        assertEquals(new Cell(7, 2), now().figure("ana").at());

        tap("End turn");
        doubleTap(find("Undo"));
        assertEquals(Fights.cinematic(), now());

        tap("Zoom in");
        tap("Zoom in");
        Viewport twice = ask(() -> tablet.mapTools().map().camera().viewport());
        tap("Fit");
        doubleTap(find("Zoom in"));
        assertEquals(twice, ask(() -> tablet.mapTools().map().camera().viewport()));
    }

    @Test
    void onTheKeypadAndTheKeyboardItCountsTwice() throws Exception {
        launch(Fights.cinematic());
        hold(at("bodo"), () -> tablet.panel().isPresent());
        tap("Sheet");

        tap("Armor");
        tap("Another number");
        doubleTap(find("Key 5"));
        tap(ask(() -> scene.lookup(".text-field").localToScreen(200, 20)));
        // The capital gives way to small letters, on new keys, and no frame need come between the taps.
        Point2D key = find("A");
        tap(key);
        tapAtOnce(key);
        tap("OK");
        tap("Done");

        assertEquals(55, now().figure("bodo").sheet().number("armor", 0));
        assertEquals("Aa", now().figure("bodo").name());
    }

    @Test
    void onAPinsDigitItCountsTwice() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        tap("Settings");
        tap("Set a PIN");

        doubleTap(find("7"));

        assertShows("● ● ○ ○");
    }

    @Test
    void aMeritIsUsedOnceAndTheAnswersStayWhereTheyWere() throws Exception {
        launch(Fights.play(
                new ReadyMaps(Games.all()).read("canal-street.json"),
                SetLighting.light(Light.DIM),
                new Act(Action.of(Action.START, "").with("who", List.of("odile-varenne", "stalker")))));
        tap(at("stalker"));
        tap("Attack · 1 action");
        Point2D defend = find("Defend · 1 action");
        doubleTap(find("Stalker: Melt into shadow"));
        assertShows("Stalker has used Melt into shadow this round.");
        assertFalse(ask(() -> scene.lookup("#toast").isVisible()));
        assertEquals(defend, find("Defend · 1 action"));
    }
}

package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Doors;
import highground.combat.Encounter;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.table.Fights;
import highground.view.Viewer;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableModeTest extends TabletRig {
    private static Encounter withAmbusher() {
        return Fights.play(
                Fights.cinematic(),
                new AddFigures(Profile.of("Lurker", Side.FOES, Values.NONE), 1, new Cell(20, 2), true));
    }

    @Test
    void onlyTheActingHeroRespondsAndNoSecretShows() throws Exception {
        launch(withAmbusher());
        assertEquals(5, ask(() -> tablet.seat().encounter().figures().size()));
        tap("Table mode");
        Encounter before = now();

        drag(at("goon2"), at(new Cell(11, 8)));
        drag(at("bodo"), at(new Cell(8, 6)));
        assertEquals(before, now());
        tap("Fit");
        hold(at("goon2"), () -> tablet.panel().isPresent());

        assertHides("Lurker");
        assertHides("Remove");
        assertHides("Dex 2");
        assertShows("Its sheet is the GM’s.");
        tap("Close the panel");
        drag(at("ana"), at(new Cell(5, 4)));
        assertEquals(new Cell(5, 4), now().figure("ana").at());
    }

    @ParameterizedTest
    @EnumSource
    void theWayBackTakesAHoldAndThePinAlsoAfterARestart(Finger by) throws Exception {
        finger = by;
        launch(withAmbusher());
        tap("Menu");
        tap("Settings");
        tap("Set a PIN");
        "47114711".chars().forEach(digit -> tap(Character.toString(digit)));
        tap("Table mode");
        restart();

        tap("Hold for GM view");
        assertEquals(Optional.empty(), ask(tablet::panel));
        hold(find("Hold for GM view"), () -> tablet.panel().isPresent());
        "1234".chars().forEach(digit -> tap(Character.toString(digit)));
        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());
        "4711".chars().forEach(digit -> tap(Character.toString(digit)));

        assertEquals(Viewer.GM, tablet.seat().seat().viewer());
    }

    @Test
    void aMirroredScreenStartsInTableModeAndWarnsBeforeTheGmView() throws Exception {
        launch(1280, 800);
        for (int hint = 0; hint < 3; hint++) {
            tap("Got it");
        }
        tap("Yes");
        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());
        hold(find("Hold for GM view"), () -> tablet.panel().isPresent());
        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());
        tap("Show GM view");
        assertEquals(Viewer.GM, tablet.seat().seat().viewer());

        restart();

        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());
        assertHides("mirror");
    }

    @Test
    void aHeroWhoHasWalkedUpToADoorOpensItThoughThePointerLiesOnIt() throws Exception {
        launch(Fights.cinematic());
        tap("Table mode");
        Point2D door = at(new Cell(3, 9)).midpoint(at(new Cell(4, 9)));
        tap(door);
        assertShows("Move next to the door first.");
        drag(at("ana"), at(new Cell(5, 9)));
        drag(at("ana"), at(new Cell(4, 9)));
        assertEquals(Facing.W, now().figure("ana").facing());
        tap(door);
        assertEquals(Doors.State.OPEN, now().layout().doors().state(Fights.DOOR));
    }
}

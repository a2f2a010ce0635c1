package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.commands.EditFigure;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.figure.Condition;
import highground.combat.figure.Posture;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.table.Fights;
import highground.view.LiveView;
import highground.view.LogLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTest extends TabletRig {
    @ParameterizedTest
    @EnumSource
    void aWholeRoundIsPlayedThroughTheControls(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());

        pull(at("ana"), at(new Cell(12, 4)));
        assertShows("Run · 1 action");
        assertShows("High ground");
        assertShows("15 of 24 m");
        assertEquals("15 m", tv.live.drag().orElseThrow().meters());
        assertEquals(new Cell(2, 4), now().figure("ana").at());
        lift();
        tap(at("goon1"));
        tap("Die shows 10");
        assertEquals(3, gestures);
        assertEquals(Posture.OUT, now().figure("goon1").posture());
        assertTrue(tv.view.result().orElseThrow().text().contains("Goon 1"));
        tap("End turn");

        drag(at("bodo"), at("goon2"));
        tap("Maneuvers");
        tap("Sweep");
        tap("Die shows 10");
        assertEquals(Posture.DOWN, now().figure("goon2").posture());
        tap("End turn");

        tap("Stand up");
        tap("End turn");
        assertEquals(Posture.UP, now().figure("goon2").posture());
        assertEquals(2, order().round());
        assertEquals("Round 2", tv.view.strip().title());
    }

    @Test
    void theDockOffersToEndTheFightOnceTheLastFoeHasFallen() throws Exception {
        launch(Fights.cinematic());
        drag(at("ana"), at("goon1"));
        tap("Die shows 10");
        assertEquals(Posture.OUT, now().figure("goon1").posture());
        assertHides("End fight");

        run(() -> tablet.seat().send(new RemoveFigures(List.of("goon2"))));
        tap("End fight");

        assertFalse(order().fighting());
    }

    @Test
    void theTurnCannotEndPastTheDamageOfAFall() throws Exception {
        launch(1280, 800);
        Cell archer = now().figure("archer").at();
        run(() -> tablet.seat().send(new PlaceFigures(List.of("ana"), new Cell(archer.x(), archer.y() - 1))));
        run(() -> take(Action.attack("ana", "archer").with("with", "shove").with("modifier", 10)));
        tap("Die shows 10");
        assertShows("Archer fell 2 m");

        tap("End turn");

        assertShows("Answer the card first");
        assertEquals(Optional.of("ana"), order().turn());
        tap("Deal the damage");
        tap("End turn");
        assertEquals(Optional.of("ilvar"), order().turn());
    }

    @Test
    void aHalfMadeHeroIsKeptInTheRoster() throws Exception {
        launch(Fights.cinematic());
        tap("Add figures");
        tap("New hero");
        tap("Dexterity");
        tap("Key 3");

        tap("Close the panel");

        assertEquals(
                List.of("Hero"),
                home.campaigns().ofGame("", now().rules()).party().stream()
                        .map(Hero::profile)
                        .map(hero -> hero.name())
                        .toList());
    }

    @Test
    void aReadyMapThatWasOnlyLookedAtLeavesNoCopy() throws Exception {
        launch(Fights.cinematic());
        for (String map : List.of("The crypt", "The forest ridge")) {
            tap("Menu");
            tap("Library");
            tap("Open " + map);
        }

        home.flush();
        assertEquals(
                Set.of(Fights.cinematic().name(), "The forest ridge"),
                home.library().entries().stream().map(entry -> entry.name()).collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @EnumSource
    void tapTapMakesTheSameMoveAsADrag(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());
        drag(at("ana"), at(new Cell(7, 2)));
        Encounter dragged = now();
        tap("Undo");

        tap(at("ana"));
        tap(at(new Cell(7, 2)));
        assertShows("8.7 m");
        assertEquals(new Cell(2, 4), now().figure("ana").at());
        tap(at(new Cell(7, 2)));

        assertEquals(dragged, now());
    }

    @Test
    void anIllegalDropSaysWhyAndCostsNothing() throws Exception {
        launch(Fights.cinematic());

        drag(at("ana"), at(new Cell(1, 10)));

        assertShows("No way leads there");
        assertEquals(Fights.cinematic(), now());
        assertEquals(LiveView.NONE, tv.live);
    }

    @ParameterizedTest
    @EnumSource
    void aTapOpensADoorAndAHoldPings(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());

        tap(at(new Cell(3, 9)).midpoint(at(new Cell(4, 9))));
        hold(at(new Cell(18, 3)), () -> !tv.pings.isEmpty());

        assertEquals(Doors.State.OPEN, now().layout().doors().state(Fights.DOOR));
        assertEquals(new Cell(18, 3), tv.pings.getFirst().cell());
    }

    @Test
    void aRealDieThatIsStillWantedSurvivesARestart() throws Exception {
        launch(Fights.cinematic());
        run(() -> tablet.seat()
                .send(new EditFigure(
                        "bodo",
                        tablet.seat().encounter().figure("bodo").profile().withSide(Side.FOES))));
        drag(at("ana"), at("bodo"));
        tap("Die shows 3");
        Encounter waiting = now();

        restart();
        assertEquals(waiting, now());
        assertShows("Bodo’s defense");
        tap("Die shows 10");

        assertEquals(Optional.empty(), now().awaited());
        assertEquals(LogLine.Tone.MISS, tv.view.result().orElseThrow().tone());
        tap("Undo");
        assertShows("Bodo’s defense");
    }

    @Test
    void theGmEditsMarksPlacesAndRemovesAFigure() throws Exception {
        launch(Fights.cinematic());
        hold(at("bodo"), () -> tablet.panel().isPresent());
        tap("Sheet");
        tap("Dexterity");
        tap("Key 5");
        tap("Done");
        assertEquals(5, now().figure("bodo").sheet().number("dexterity", 0));

        hold(at("bodo"), () -> tablet.panel().isPresent());
        tap("Condition");
        tap("Blinded");
        tap("Modifier");
        tap("Key −1");
        tap("Pin it");
        assertEquals(
                List.of(new Condition("Blinded", 0, -1)), now().figure("bodo").conditions());

        tap("Tools");
        tap("Place by hand");
        drag(at("bodo"), at(new Cell(1, 10)));
        assertEquals(new Cell(1, 10), now().figure("bodo").at());
        tap(at("goon1"));
        tap("All alike");
        tap("Remove");
        assertEquals(2, now().figures().size());

        for (int step = 0; step < 4; step++) {
            tap("Undo");
        }
        assertEquals(Fights.cinematic(), now());
    }

    @ParameterizedTest
    @EnumSource
    void aNameIsTypedOnTheScreenAndStaysText(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());
        hold(at("bodo"), () -> tablet.panel().isPresent());
        tap("Sheet");
        tap(ask(() -> scene.lookup(".text-field").localToScreen(200, 20)));
        tap("Z");
        tap("o");
        tap("é ! ?");
        tap("ë");
        tap("&");
        tap("OK");
        tap("Done");

        assertEquals("Zoë&", now().figure("bodo").name());
        assertHides("Space");
    }

    @Test
    void houseRulesChangeTheMoveAndReset() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        tap("Settings");
        tap("House rules");
        tap("1 cell");
        tap("Done");
        pull(at("ana"), at(new Cell(4, 2)));
        assertEquals("3 m", tv.live.drag().orElseThrow().meters());
        lift();

        tap("Menu");
        tap("Settings");
        tap("House rules");
        tap("Reset all");
        tap("Done");
        assertEquals(Values.NONE, now().house());
    }
}

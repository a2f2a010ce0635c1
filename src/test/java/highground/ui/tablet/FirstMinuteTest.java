package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.storage.Home;
import highground.table.Fights;
import highground.ui.tablet.parts.Settings;
import highground.view.StripView;
import highground.view.Viewer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FirstMinuteTest extends TabletRig {
    @ParameterizedTest
    @EnumSource
    void fromFirstLaunchToTheFirstTurnOfABrawlInAtMost25Gestures(Finger by) throws Exception {
        finger = by;
        try (Home saved = Home.open(folder, Games.all())) {
            Stream.of("Una", "Vic", "Wes")
                    .forEach(name -> saved.campaigns()
                            .keep(saved.campaigns()
                                    .ofGame("", new Cinematic())
                                    .with(Hero.of(
                                            saved.campaigns().newId(),
                                            Profile.of(name, Side.PARTY, Values.of("dexterity", 4))))));
        }
        launch(1280, 800);

        tap("Menu");
        tap("Library");
        tap("New encounter");
        tap("Create");
        drag(at(new Cell(8, 3)), at(new Cell(22, 12)));
        tap("Height");
        drag(at(new Cell(19, 4)), at(new Cell(21, 7)));
        tap("Done");
        tap("Add figures");
        tap("The whole party");
        tap(at(new Cell(10, 8)));
        int beforeGoons = gestures;
        tap("Add figures");
        tap("Goon");
        tap("× 8");
        tap(at(new Cell(17, 9)));
        assertTrue(gestures - beforeGoons <= 6);
        tap("Start fight");
        tap(ask(() -> scene.lookup("#drawer .primary").localToScreen(30, 24)));

        assertTrue(gestures <= 25, gestures + " gestures");
        assertEquals("Una", now().figure(order().turn().orElseThrow()).name());
        assertEquals(
                List.of("Una", "Vic", "Wes", "Goon ×8"),
                tv.view.strip().entries().stream().map(StripView.Entry::name).toList());
        assertEquals("Goon 8", now().figures().getLast().name());
        assertFalse(now().board().walls().isEmpty());
        assertTrue(now().board().tile(20, 5).ground() > 0);
        Encounter begun = now();
        restart();
        assertEquals(begun, now());
    }

    @Test
    void theFirstHintsSpeakOfAGlowingTokenAndOfAttacksOnlyInAFight() throws Exception {
        launch(Fights.play(Fights.cinematic(), new Act(Action.of(Action.END_FIGHT, ""))));
        run(() -> new Settings(home.preferences()).set("learned", List.of()));
        restart();

        assertShows("Drag a token.");
        tap("Got it");
        assertShows("Hold a token");
        run(() -> tablet.table().send(new Act(Action.of(Action.START, "")), Viewer.GM));
        assertShows("Tap an enemy");
    }
}

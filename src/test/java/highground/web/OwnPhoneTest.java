package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.rules.cinematic.Cinematic;
import highground.seats.Intent;
import highground.storage.UnusableFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is a player's to answer is asked on their phone, and what is the GM's on the GM's screen. */
class OwnPhoneTest {
    private static final Cell ANA = new Cell(1, 1);
    private static final Cell FOE = new Cell(1, 2);

    @TempDir
    Path folder;

    private static Encounter hall(boolean goon, String first) {
        Encounter hall = TextMap.of("....", ".A.B", ".g..")
                .sheet("g", "goon", goon)
                .sheet("g", "combat", 7)
                .encounter(new Cinematic());
        return ((Outcome.Accepted) Referee.resolve(
                        hall, new Act(Action.of(Action.START, "").with("first", first))))
                .next();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDefenseIsAskedOfItsPlayerAloneAndOutlastsARestart(boolean goon) throws UnusableFile {
        Phone ana;
        try (Room room = new Room(folder, hall(goon, "g"))) {
            Phone gm = room.gm();
            Phone bo = room.player("B");
            ana = room.player("A");
            gm.taps(ANA);
            gm.does(new Intent.Answer(0, false));
            assertEquals(
                    List.of("DieView: A’s defense", "WaitView: A’s defense", "DieView: A’s defense"),
                    Stream.of(ana, bo, gm).map(Phone::panel).toList());
        }
        try (Room room = new Room(folder, Optional.empty(), 0, Duration.ZERO)) {
            ana.room = room;
            ana.does(new Intent.TapDie(1));
            assertEquals("", ana.panel());
            assertTrue(
                    ana.at("play.scene.result.detail").getAsString().contains("A’s defense 3 (die 1 "),
                    ana.at("play.scene.result")::toString);
        }
    }

    @Test
    void aHeroWithNoPhoneIsRolledForAtOnce() throws UnusableFile {
        try (Room room = new Room(folder, hall(true, "g"))) {
            Phone gm = room.gm();
            room.player("B");
            gm.taps(ANA);
            gm.does(new Intent.Answer(0, false));
            assertEquals("", gm.panel());
            assertEquals(1, room.revision());
        }
    }

    @Test
    void theGmRulesOnAnAttackFromBehindAndThePlayerRollsIt() throws UnusableFile {
        try (Room room = new Room(folder, hall(true, "A"))) {
            Phone ana = room.player("A");
            ana.taps(FOE);
            assertEquals("That is for the GM to do.", ana.does(new Intent.TapDie(9)));
            assertEquals("No screen has the GM’s view now. Ask them to open it.", ana.does(new Intent.AskGm()));
            Phone gm = room.gm();
            assertEquals("The GM has been asked.", ana.does(new Intent.AskGm()));
            gm.does(new Intent.HearRequest());
            gm.does(new Intent.Choose(Values.of("noticed", "false").with("modifier", 3)));
            assertEquals("", gm.does(new Intent.Answer(0, false)));
            assertEquals(0, room.revision());
            assertEquals("", ana.does(new Intent.TapDie(5)));
            String told = ana.at("play.scene.result.detail").getAsString();
            assertTrue(told.contains("GM’s modifier +3") && told.contains("g did not see it coming"), told);
            ana.taps(FOE);
            assertEquals("That is for the GM to do.", ana.does(new Intent.TapDie(9)));
        }
    }

    @Test
    void aRulingIsNotForAnotherCard() throws UnusableFile {
        try (Room room = new Room(folder, hall(true, "A"))) {
            Phone ana = room.player("A");
            Phone gm = room.gm();
            ana.taps(FOE);
            ana.does(new Intent.AskGm());
            gm.does(new Intent.HearRequest());
            ana.taps(FOE);
            assertEquals("A has changed the card since.", gm.does(new Intent.Answer(0, false)));
            assertEquals("That is for the GM to do.", ana.does(new Intent.TapDie(9)));
        }
    }

    @Test
    void theTvShowsEveryoneWhoDragsWhileExploring() throws UnusableFile {
        try (Room room = new Room(folder, TextMap.of("....", ".A.B", "....").encounter(new Cinematic()))) {
            Phone ana = room.player("A");
            Phone bo = room.player("B");
            Phone tv = room.tv();
            ana.does(new Touch.Carry(ana.idOf("A"), List.of(), new Point(0.5, 0.5), false));
            bo.does(new Touch.Carry(bo.idOf("B"), List.of(), new Point(3.5, 2.5), false));
            tv.look();
            assertEquals(
                    List.of(tv.idOf("B"), tv.idOf("A")),
                    Stream.of("drag", "alongside.0")
                            .map(drag -> tv.at("play.live." + drag + ".who").getAsString())
                            .toList());
            assertEquals("", bo.drops("B", new Cell(3, 2)) + ana.drops("A", new Cell(0, 0)));
            assertEquals(2, room.revision());
        }
    }
}

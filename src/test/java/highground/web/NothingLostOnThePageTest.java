package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.campaign.Campaign;
import highground.combat.commands.AddFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.session.Notices;
import highground.session.SessionCommand;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a GM with only the page is told, and what travels with the party. */
class NothingLostOnThePageTest {
    @TempDir
    Path folder;

    private static String notices(Phone gm) {
        gm.look();
        return gm.at("gmView.notices").toString();
    }

    private static List<String> party(Room room) {
        return room.truth().figures().stream()
                .filter(figure -> figure.side().equals(Side.PARTY))
                .map(Figure::name)
                .toList();
    }

    @Test
    void anOlderMapSaysThatThePartyHasMovedOn() throws Exception {
        try (Room room = new Room(folder, Room.ready("terrace"))) {
            Phone gm = room.gm();
            gm.does(new SessionCommand.Open("ridge.json", true));
            String ridge = room.ask(room.session.open()::id);
            gm.does(new SessionCommand.Open("tower.json", true));
            gm.does(new SessionCommand.Open(ridge, false));
            assertTrue(notices(gm).contains("The party has moved on"), notices(gm));
            assertEquals("", gm.does(new SessionCommand.Heed(Notices.Kind.PARTY_MOVED_ON, "Go back to this")));
            assertEquals("[]", notices(gm));
            assertTrue(room.ask(room.session::campaign).party().stream()
                    .allMatch(hero -> hero.stay().encounter().equals(ridge)));
        }
    }

    @Test
    void aDiskThatTakesNothingIsToldNowAndAtTheNextLaunch() throws Exception {
        try (Room room = new Room(folder, Room.ready("terrace"))) {
            Phone gm = room.gm();
            room.home.flush();
            Path steps = folder.resolve("library")
                    .resolve(room.ask(room.session.open()::id))
                    .resolve("steps");
            Files.createDirectory(steps.resolve("000002.json"));
            gm.movesOn();
            assertFalse(room.home.flush());
            assertTrue(notices(gm).contains("Not saved"), notices(gm));
        }
        try (Room room = new Room(folder, Optional.empty(), 0, Duration.ZERO)) {
            assertTrue(notices(room.gm()).contains("could not be saved"));
        }
    }

    @Test
    void aReadyHeroComesAlongEvenAfterARestartAndNumberedAlliesAreNamedAsStaying() throws Exception {
        try (Room room = new Room(folder, Room.ready("terrace"))) {
            room.gives(new RemoveFigures(List.of("ilvar")));
            room.gm().does(new SessionCommand.Open("ridge.json", true));
            Cell near = room.truth().figures().getFirst().at();
            room.gives(new AddFigures(Room.ready("terrace").figure("ilvar").profile(), 1, near, false));
            room.gives(new AddFigures(Profile.of("Mule", Side.PARTY, Values.NONE), 2, near, false));
            room.gm().does(new SessionCommand.Open("crypt.json", false));
        }
        try (Room room = new Room(folder, Optional.empty(), 0, Duration.ZERO)) {
            assertEquals(
                    "Staying behind on “The forest ridge”: Mule 1, Mule 2.",
                    room.gm().does(new SessionCommand.Open("tower.json", true)));
            assertEquals(Set.of("Ana", "Bodo", "Ilvar"), Set.copyOf(party(room)));
        }
    }

    @Test
    void theFirstPartyIsStillListedOnceAnotherCampaignIsOpen() throws Exception {
        try (Room room = new Room(folder, Room.ready("terrace"))) {
            room.gm().does(new SessionCommand.Open("canal-street.json", false));
        }
        try (Room room = new Room(folder, Optional.empty(), 0, Duration.ZERO)) {
            Campaign first = room.home.campaigns().find("cinematic").orElseThrow();
            assertEquals(
                    3,
                    room.ask(() -> room.session.open().settingOut(first))
                            .party()
                            .size());
        }
    }

    @Test
    void aReadyMapThatWasOnlyLookedAtIsNotCopiedAgain() throws Exception {
        try (Room room = new Room(folder, Room.ready("terrace"))) {
            Phone gm = room.gm();
            gm.does(new SessionCommand.Open("terrace.json", false));
            assertEquals(1, room.home.library().entries().size());
            assertTrue(gm.get("/list/library")
                    .json()
                    .getAsJsonArray()
                    .get(0)
                    .toString()
                    .contains("Round 1 · "));
        }
    }
}

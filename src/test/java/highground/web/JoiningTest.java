package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.session.Guests;
import highground.session.SessionCommand;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoiningTest {
    @TempDir
    Path folder;

    private Room room;

    @BeforeEach
    void open() throws UnusableFile {
        room = new Room(folder, Room.ready("terrace"));
    }

    @AfterEach
    void close() {
        room.close();
    }

    private static String admitFirst(Phone gm) {
        gm.look();
        JsonObject row = gm.find("gmView.guests", "asksToJoin", "true");
        return gm.does(new SessionCommand.Admit(
                row.get("guest").getAsInt(), row.get("name").getAsString()));
    }

    @Test
    void aDeviceIsShownNothingOfTheTableUntilItIsAdmitted() {
        Phone gm = room.gm();
        Phone ana =
                new Phone(room).join("PLAYER", " " + room.invitation().code().toLowerCase(Locale.ROOT));
        ana.does(new SessionCommand.Ask(
                List.of(ana.find("door.heroes", "name", "Ana").get("id").getAsString())));
        Phone tv = new Phone(room).join("TV", "");
        for (Phone waiting : List.of(ana, tv)) {
            assertEquals(404, waiting.get("/square?scale=8").status());
            assertEquals(403, waiting.get("/list/log").status());
            assertFalse(waiting.received.toString().contains("Goon"));
        }
        assertEquals("", admitFirst(gm));
        ana.look();
        assertEquals(ana.idOf("Ana"), ana.at("play.controls.movable.0").getAsString());
        assertEquals(200, ana.get("/square?scale=8").status());
    }

    @Test
    void theGmsCodeWorksOnceAndNoOtherOpensThatSeat() {
        String code = room.gmCode();
        assertEquals(403, new Phone(room).knock("GM", room.invitation().code()).status());
        assertEquals(200, new Phone(room).knock("GM", code).status());
        assertEquals(403, new Phone(room).knock("GM", code).status());
        assertEquals(403, new Phone(room).knock("GM", "").status());
    }

    @Test
    void afterFiveWrongCodesEvenTheRightOneWaitsAMinute() {
        Phone guesser = new Phone(room);
        for (int i = 0; i < 5; i++) {
            assertEquals(403, guesser.knock("PLAYER", "WRONG").status());
        }
        assertEquals(429, guesser.knock("PLAYER", room.invitation().code()).status());
        room.millis.addAndGet(60_000);
        assertEquals(200, guesser.knock("PLAYER", room.invitation().code()).status());
    }

    @Test
    void theGmCanLockRenewAndUnseat() {
        Phone gm = room.gm();
        Phone ana = room.player("Ana");
        String old = room.invitation().code();
        gm.does(new SessionCommand.Lock(true));
        assertEquals(
                "The table is locked. Ask the GM to unlock it.",
                new Phone(room).knock("PLAYER", old).refusal());
        gm.does(new SessionCommand.Lock(false));
        gm.does(new SessionCommand.RenewCode());
        assertEquals(
                "That is not this table’s code.",
                new Phone(room).knock("PLAYER", old).refusal());
        assertEquals("", ana.drops("Ana", new Cell(10, 8)));
        gm.does(new SessionCommand.Unseat(
                gm.find("gmView.guests", "name", "Ana").get("guest").getAsInt()));
        for (String path : List.of("/next", "/square?scale=8", "/list/log")) {
            assertEquals(401, ana.get(path).status(), path);
        }
    }

    @Test
    void aNewPhoneTakesAHeroOverOnlyWhenAdmitted() {
        Phone old = room.player("Ana");
        room.player("Ana");
        assertEquals(401, old.get("/next").status());
    }

    @Test
    void knockingCannotFillTheTable() {
        Phone ana = room.player("Ana");
        for (int i = 0; i < 2 * Guests.MOST; i++) {
            new Phone(room).join("PLAYER", room.invitation().code());
        }
        assertEquals(Guests.MOST, room.session.guests().all().size());
        assertEquals("", ana.drops("Ana", new Cell(10, 8)));
    }

    @Test
    void aRestartReturnsEveryoneToTheirSeatAndStoresNoToken() throws UnusableFile, IOException {
        Phone ana = room.player("Ana");
        ana.drops("Ana", new Cell(10, 8));
        String unsent = ana.message(new Touch.Carry(ana.idOf("Ana"), List.of(), new Point(11.5, 8.5), true));
        room.close();
        room = new Room(folder, Optional.empty(), 0, Duration.ZERO);
        ana.room = room;
        assertEquals(409, ana.post("/send", unsent).status());
        assertEquals(new Cell(10, 8), room.truth().figure("ana").at());
        assertEquals("", ana.drops("Ana", new Cell(9, 8)));
        assertEquals(new Cell(9, 8), room.truth().figure("ana").at());
        assertFalse(Files.readString(folder.resolve("preferences.json")).contains(ana.token));
    }

    @Test
    void aSeatGoesWithItsHeroToTheNextEncounterAndWaitsBehindTheCurtain() {
        Phone gm = room.gm();
        Phone ana = room.player("Ana");
        assertEquals("", gm.does(new SessionCommand.Open("crypt.json", true)));
        ana.look();
        assertTrue(ana.at("play").isJsonNull());
        assertEquals(404, ana.get("/square?scale=8").status());
        assertFalse(ana.received.toString().contains("crypt"));
        gm.does(new SessionCommand.DrawCurtain(false));
        ana.look();
        assertEquals("The crypt", ana.at("play.scene.party.place").getAsString());
        assertEquals(ana.idOf("Ana"), ana.at("play.controls.movable.0").getAsString());
    }

    @Test
    void aRealAdapterComesBeforeAVirtualOne() {
        List<Addresses.Address> all = List.of(
                new Addresses.Address("192.168.56.1", "VirtualBox Host-Only", true),
                new Addresses.Address("100.64.0.7", "eth1", false),
                new Addresses.Address("172.17.0.1", "docker0", true),
                new Addresses.Address("10.0.0.5", "wlan0", true));
        assertEquals(
                List.of("wlan0", "eth1", "VirtualBox Host-Only", "docker0"),
                Addresses.ranked(all).stream().map(Addresses.Address::adapter).toList());
    }
}

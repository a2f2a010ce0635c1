package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadMessagesTest {
    @TempDir
    Path folder;

    private Room room;
    private Phone ana;

    @BeforeEach
    void open() throws UnusableFile {
        room = new Room(folder, Room.ready("terrace"));
        ana = room.player("Ana");
    }

    @AfterEach
    void theTableIsUnhurt() {
        try (Room _ = room) {
            assertEquals("", ana.drops("Ana", new Cell(8, 8)));
            assertEquals(new Cell(8, 8), room.truth().figure("ana").at());
        }
    }

    private String move() {
        return ana.message(new Touch.Carry(ana.idOf("Ana"), List.of(), new Point(10.5, 8.5), true));
    }

    @Test
    void whatIsMalformedIsRefusedWithItsCause() {
        for (String body : List.of("", "null", "[]", "{", "{}", "{\"run\":\"one\"}", "[".repeat(4000), move() + "{}")) {
            assertEquals(400, ana.post("/send", body).status(), body);
        }
        Map.of(
                        "{}",
                        "its kind is unknown",
                        "{'kind':'Explode'}",
                        "its kind is unknown",
                        "{'kind':'TapDie'}",
                        "face is missing, or of the wrong kind",
                        "{'kind':'TapDie','face':1.5}",
                        "face is missing, or of the wrong kind",
                        "{'kind':'TapDie','face':1e999}",
                        "face is missing, or of the wrong kind",
                        "{'kind':'Inspect','figures':[null]}",
                        "figures is missing, or of the wrong kind",
                        "{'kind':'SetFog','mode':'THICK'}",
                        "mode is missing, or of the wrong kind",
                        "{'kind':'Tap','at':{'x':1e9,'y':0},'cellPixels':40}",
                        "at lies far off the map")
                .forEach((body, cause) -> assertEquals(
                        "That message cannot be understood: " + cause + ".", ana.does(body.replace('\'', '"'))));
        assertEquals(0, room.revision());
    }

    @Test
    void whatIsTooLargeIsRefused() {
        assertEquals(
                "A message can have at most 32768 bytes.",
                ana.post("/send", move() + " ".repeat(Message.LONGEST)).refusal());
        assertEquals(404, ana.get("/square?scale=128&x=99999&y=99999").status());
        assertEquals(404, ana.get("/square?scale=100000").status());
        assertEquals(400, ana.get("/square?scale=many").status());
        assertEquals(0, room.revision());
    }

    @Test
    void whatIsSentAgainHappensOnce() {
        Phone gm = room.gm();
        gm.movesOn();
        gm.movesOn();
        String undo = gm.message(new Intent.Undo());
        assertEquals(204, gm.post("/send", undo).status());
        int revision = room.revision();
        assertEquals("That was done already.", gm.post("/send", undo).refusal());
        assertEquals(revision, room.revision());
        gm.does(new Intent.Undo());
    }

    @Test
    void aTapOnAButtonThatHasChangedSinceIsRefused() {
        String late = ana.message("{\"kind\":\"Take\",\"action\":" + ana.at("play.controls.dock.next.action") + "}");
        room.gives(new PinCondition("ana", new Condition("Dazed", 0, -2)));
        ana.post("/send", late);
        ana.look();
        assertEquals(List.of("The table has moved on. Look again."), ana.told);
        assertEquals(1, room.revision());
    }

    @Test
    void theThirtyFirstMessageOfASecondIsRefusedAndOthersPlayOn() {
        Phone gm = room.gm();
        List<String> flood = Stream.generate(() -> ana.message(new Intent.Cancel()))
                .limit(31)
                .toList();
        assertEquals(
                30,
                flood.stream()
                        .takeWhile(message -> ana.post("/send", message).status() == 204)
                        .count());
        assertEquals(429, ana.post("/send", flood.getLast()).status());
        assertEquals("", gm.drops("Ana", new Cell(10, 8)));
    }

    @Test
    void aDeviceThatStopsReadingIsOwedOnePageAndALittleNews() {
        Phone gm = room.gm();
        for (int i = 0; i < 100; i++) {
            gm.does(new Intent.HoldGround(new Point(1, 1)));
        }
        assertEquals(
                32,
                ana.get("/next").json().getAsJsonObject().getAsJsonArray("news").size());
        assertTrue(ana.look());
        assertFalse(ana.look());
    }

    @Test
    void anotherSitesPageCannotReachTheTable() throws IOException {
        assertEquals(
                403,
                ana.exchange(ana.request("/send")
                                .header("Origin", "http://elsewhere.test")
                                .POST(HttpRequest.BodyPublishers.ofString(move())))
                        .status());
        assertEquals(
                403,
                ana.exchange(ana.request("/send").POST(HttpRequest.BodyPublishers.ofString(move())))
                        .status());
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), room.port())) {
            socket.getOutputStream()
                    .write("GET / HTTP/1.1\r\nHost: elsewhere.test\r\nConnection: close\r\n\r\n"
                            .getBytes(StandardCharsets.UTF_8));
            assertTrue(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .startsWith("HTTP/1.1 403"));
        }
        assertEquals(0, room.revision());
    }

    @Test
    void onlyThePagesOwnFilesAreServed() {
        assertEquals(200, ana.get("/page/main.js").status());
        assertTrue(ana.received.getLast().contains("default-src 'self'"));
        for (String path : List.of(
                "/page/files.txt",
                "/page/../maps/terrace.json",
                "/maps/terrace.json",
                "/icon/nothing",
                "/list/nothing",
                "/picture/" + "0".repeat(64))) {
            assertEquals(404, ana.get(path).status(), path);
        }
        for (String list : List.of("roster", "handouts", "library")) {
            assertEquals(403, ana.get("/list/" + list).status(), list);
        }
        assertEquals("[]", ana.get("/list/secrets").body());
    }
}

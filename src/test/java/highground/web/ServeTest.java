package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import highground.app.Games;
import highground.app.Main;
import highground.forms.Action;
import highground.seats.Intent;
import highground.session.SessionCommand;
import highground.storage.Home;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("browser")
class ServeTest {
    @TempDir
    Path folder;

    private Process serve(String... file) throws IOException {
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        Main.class.getName(),
                        "serve",
                        "--port",
                        "0")
                .redirectError(folder.resolve("said").toFile());
        java.command().addAll(List.of(file));
        java.environment()
                .putAll(Map.of(
                        "DISPLAY",
                        "gone",
                        "HIGHGROUND_HOME",
                        folder.resolve("home").toString(),
                        "CLASSPATH",
                        System.getProperty("java.class.path")));
        return java.start();
    }

    private static URI gmLink(Process host) throws IOException {
        return URI.create(
                JsonParser.parseString(host.inputReader(StandardCharsets.UTF_8).readLine())
                        .getAsJsonObject()
                        .get("gm")
                        .getAsString());
    }

    @Test
    void itServesAFileWithNoDisplayAndResumesIt() throws Exception {
        Map<List<String>, String> acting = new LinkedHashMap<>();
        acting.put(List.of("maps/terrace.json"), "Ana");
        acting.put(List.of("./maps/terrace.json"), "Ilvar");
        acting.put(List.of("maps/terrace.json", "--fresh"), "Ana");
        acting.put(List.of(), "Ilvar");
        for (Map.Entry<List<String>, String> run : acting.entrySet()) {
            Process host = serve(run.getKey().toArray(String[]::new));
            try {
                URI link = gmLink(host);
                assertEquals(Addresses.LOOPBACK, link.getHost());
                Phone gm = new Phone(link.getAuthority()).join("GM", link.getFragment());
                assertEquals(run.getValue(), gm.at("play.controls.dock.name").getAsString());
                assertEquals("", gm.movesOn());
                // A GM who loses the page finds a link that works at the terminal.
                String next = Pattern.compile("/gm#(\\w+)")
                        .matcher(Files.readString(folder.resolve("said")))
                        .results()
                        .toList()
                        .getLast()
                        .group(1);
                assertEquals(
                        200, new Phone(link.getAuthority()).knock("GM", next).status());
            } finally {
                host.destroy();
                host.waitFor();
            }
        }
        try (Home home = Home.open(folder.resolve("home"), Games.all())) {
            assertEquals(2, home.library().entries().size());
        }
    }

    /** {@code -Dkills=200} makes it thorough. */
    @Test
    void killedWithPhonesConnectedItKeepsTheFightThePartyAndTheSeats() throws Exception {
        List<Phone> phones;
        try (Room room = new Room(folder.resolve("home"), Room.ready("terrace"))) {
            Phone gm = room.gm();
            assertEquals(
                    "",
                    gm.does(new SessionCommand.Open("ridge.json", true))
                            + gm.does(new SessionCommand.DrawCurtain(false)));
            phones = List.of(gm, room.player("Ana"), room.player("Bodo"));
        }
        Phone gm = phones.getFirst();
        Random random = new Random(4);
        List<Integer> played = new ArrayList<>(List.of(0));
        int behind = 0;
        for (int kill = 0; kill < Integer.getInteger("kills", 2); kill++) {
            Process host = serve();
            try {
                String address = gmLink(host).getAuthority();
                for (Phone phone : phones) {
                    phone.room = null;
                    phone.address = address;
                    phone.numbered = 0;
                    assertTrue(phone.look());
                }
                String said = Files.readString(folder.resolve("said"));
                assertFalse(said.contains("damaged") || said.contains("missing"), said);
                assertEquals(
                        phones.get(2).idOf("Bodo"),
                        phones.get(2).at("play.own.0").getAsString());
                assertTrue(gm.get("/list/roster").body().contains("Your party"));
                // Each step pins the next number on Ana, which her phone then shows.
                Matcher pinned = Pattern.compile("Step \\((\\d+)\\)")
                        .matcher(phones.get(1).at("play.scene.party").toString());
                int number = pinned.find() ? Integer.parseInt(pinned.group(1)) : 0;
                assertTrue(played.contains(number), "kill " + kill + ": " + number + " is not in " + played);
                behind = Math.max(behind, played.size() - 1 - played.lastIndexOf(number));
                played = new ArrayList<>(List.of(number));
                for (int steps = random.nextInt(3, 6); steps > 0; steps--) {
                    LockSupport.parkNanos(100_000_000);
                    played.add(played.getLast() % 90 + 1);
                    assertEquals(
                            204,
                            gm.post(
                                            "/send",
                                            gm.message(new Intent.Take(Action.on(Action.PIN, List.of(gm.idOf("Ana")))
                                                    .with("name", "Step")
                                                    .with("rounds", played.getLast()))))
                                    .status());
                    assertEquals(
                            204,
                            gm.post("/send", gm.message(new Intent.Answer(0, false)))
                                    .status());
                }
                LockSupport.parkNanos(random.nextInt(20_000_000));
            } finally {
                host.destroyForcibly().waitFor();
            }
        }
        assertNotEquals(List.of(0), played.subList(0, 1), "no step was ever kept");
        System.out.println("A kill lost at most " + behind + " steps");
    }
}

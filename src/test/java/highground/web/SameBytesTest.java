package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.board.Backdrop;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.pictures.Picture;
import highground.pictures.TestPictures;
import highground.seats.Intent;
import highground.storage.Home;
import highground.table.Twins;
import highground.view.Viewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two encounters that differ only in secrets send a player's phone and a TV the same bytes. */
@Tag("browser")
class SameBytesTest {
    private static final int PAIRS = 12;

    @TempDir
    Path folder;

    @Test
    void twinsSendTheSameBytes() throws Exception {
        int moves = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            Heard one = evening(pair, 1);
            Heard other = evening(pair, 2);
            assertNotEquals(one.gm, other.gm);
            // Walking into something, or past its reach, is a fair way to learn of it.
            int fair = Math.min(one.steps.size(), other.steps.size());
            for (int step = 0; step < fair; step++) {
                assertIterableEquals(one.steps.get(step), other.steps.get(step), "pair " + pair + ", step " + step);
            }
            moves += fair;
        }
        assertTrue(moves > 5 * PAIRS, "only " + moves + " steps were compared");
    }

    private record Heard(List<List<String>> steps, List<String> gm) {}

    private Heard evening(int pair, int twin) throws Exception {
        Random shared = new Random(pair);
        Random secret = new Random(100L * pair + twin);
        Fog.Mode mode = Fog.Mode.values()[pair % 3];
        Path home = folder.resolve(pair + "-" + twin);
        Encounter start = painted(
                renamed(Twins.of(Twins.GAMES.get(pair / 3 % Twins.GAMES.size()), mode, pair, secret.nextLong()), twin),
                home,
                twin,
                pair >= PAIRS / 2);
        List<List<String>> steps = new ArrayList<>();
        try (Room room = new Room(home, start)) {
            // Else the moment at which its tiles are ready would differ from run to run.
            start.board().backdrop().ifPresent(place -> {
                Picture picture = room.home.pictures().picture(place.picture()).orElseThrow();
                CompletableFuture<Boolean> cut = new CompletableFuture<>();
                picture.job().whenDone(() -> cut.complete(true));
                picture.job().start();
                cut.join();
            });
            Phone gm = room.gm();
            Phone ana = room.player("Ana");
            Phone tv = room.tv();
            for (int step = 0; step < 8; step++) {
                if (step == 2) {
                    // The players cannot act while someone unseen has the turn, so the lurkers stay out of it.
                    room.gives(new Act(Action.of(Action.START, "")
                            // The twins' dice differ, so where initiative is rolled, it is given.
                            .with(
                                    start.rules().id().equals("open")
                                                    || start.rules().id().equals("fifth")
                                            ? "initiative"
                                            : "first",
                                    start.rules().id().equals("open")
                                                    || start.rules().id().equals("fifth")
                                            ? Values.of("ana", 20)
                                                    .with("bo", 15)
                                                    .with("thug", 10)
                                                    .with("brute" + twin, 5)
                                            : "ana")
                            .with("who", List.of("ana", "bo", "thug", "brute" + twin))));
                }
                ana.does(new Touch.Carry(
                        ana.idOf("Ana"),
                        List.of(),
                        Twins.cell(shared, start.board().block()).center(),
                        false));
                tv.look();
                ana.drops("Ana", Twins.cell(shared, Twins.HALL));
                if (room.ask(() -> room.session.open().table().log(Viewer.GM)).stream()
                                .anyMatch(line -> line.text().contains("stops short"))
                        || room.truth()
                                .rules()
                                .question(room.truth())
                                .filter(open -> open.action().who().startsWith("lurker"))
                                .isPresent()) {
                    break;
                }
                ana.taps(room.truth().figure("brute" + twin).at());
                tv.look();
                for (int i = secret.nextInt(3); i > 0; i--) {
                    gm.does(new Intent.Take(
                            Action.on(Action.PIN, List.of("lurker0")).with("name", "Curse " + secret.nextInt())));
                    gm.does(new Intent.Answer(0, false));
                    gm.does(new Intent.Inspect(List.of("lurker0")));
                }
                assertFalse(ana.look() || tv.look(), "a secret step was sent");
                ana.does(new Intent.PutAway());
                ana.get("/list/log");
                for (int scale : step % 4 == 0 ? List.of(1, 4, 16, 32) : List.of(16)) {
                    assertEquals(
                            200,
                            ana.get("/square?x=" + scale / 32 + "&scale=" + scale)
                                    .status());
                }
                start.board()
                        .backdrop()
                        .ifPresent(picture -> assertEquals(
                                404, ana.get("/picture/" + picture.picture()).status()));
                steps.add(Stream.concat(ana.received.stream(), tv.received.stream())
                        .toList());
                List.of(ana, tv).forEach(phone -> phone.received.clear());
            }
            return new Heard(steps, gm.received);
        }
    }

    /** A foe's id is made from the name that it was first given. */
    private static Encounter renamed(Encounter encounter, int twin) {
        return encounter.withFigures(encounter.figures().stream()
                .map(figure -> figure.id().equals("brute")
                        ? Figure.of("brute" + twin, figure.profile(), figure.at())
                                .withFacing(figure.facing())
                        : figure)
                .toList());
    }

    /** The twins' pictures differ wherever the fog lies. */
    private static Encounter painted(Encounter encounter, Path folder, int twin, boolean wanted) throws Exception {
        if (!wanted) {
            return encounter;
        }
        int cell = 32;
        Block map = encounter.board().block();
        boolean fogged = encounter.fog().mode() != Fog.Mode.NONE;
        Path file = Files.write(
                Files.createDirectories(folder).resolve("art.png"),
                TestPictures.of(
                        "png",
                        cell * map.columns(),
                        cell * map.rows(),
                        (x, y) -> (fogged && x >= cell * (Twins.EAST.x() + 1))
                                ? ((0xff << (8 * twin)) | 0xff000000)
                                : 0xff806040 + (x + y) % 32));
        try (Home home = Home.open(folder, Games.all())) {
            String name = home.pictures().take(file).name();

            return encounter.withLayout(new Layout(
                    encounter
                            .board()
                            .withBackdrop(new Backdrop(
                                    name,
                                    cell * map.columns(),
                                    cell * map.rows(),
                                    new Point(0, 0),
                                    map.columns(),
                                    map.rows())),
                    encounter.layout().doors()));
        }
    }
}

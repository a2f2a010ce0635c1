package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import highground.TextMap;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.rules.cinematic.Cinematic;
import highground.storage.UnusableFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Two phones, the GM's tablet and a TV play a round in Chromium. */
@EnabledOnOs(OS.LINUX)
@Tag("browser")
class BrowserRoundTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void aRoundIsPlayedByTouchAndAConnectionIsCutInTheMiddleOfAQuestion() throws UnusableFile {
        Encounter hall = TextMap.of(".........", ".A.......", ".........", ".B....g..", ".........")
                .figure("A", figure -> figure.withProfile(figure.profile().withName("Ana")))
                .sheet("A", "dexterity", 4)
                .figure("B", figure -> figure.withProfile(figure.profile().withName("Bodo")))
                .sheet("B", "dexterity", 3)
                .figure(
                        "g",
                        figure -> figure.withProfile(figure.profile().withName(MARKUP))
                                .withFacing(Facing.NW))
                .sheet("g", "goon", true)
                .sheet("g", "combat", 9)
                .encounter(new Cinematic());
        try (Room room = new Room(folder, Optional.of(hall), 0, Duration.ofSeconds(1));
                ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
                Browser gm = new Browser(room, "/gm#" + room.gmCode(), 1180, 820);
                Browser ana = new Browser(room, "/#" + room.invitation().code(), 390, 844);
                Browser bodo = new Browser(room, "/#" + room.invitation().code(), 360, 640);
                Browser tv = new Browser(room, "/tv", 1920, 1080)) {
            var _ = clock.scheduleAtFixedRate(() -> room.millis.addAndGet(100), 0, 100, TimeUnit.MILLISECONDS);
            gm.sees("TV 4 asks to join");
            gm.tap("Admit");
            Map.of("Ana", ana, "Bodo", bodo).forEach((name, phone) -> {
                phone.tap(name);
                gm.sees("A device asks to play " + name);
                gm.tap("Admit");
                phone.sees("No fight yet");
            });
            tv.until("the ground", () -> tv.text().contains("26/26") && tv.colors() > 20);

            gm.tap("Start fight");
            tv.sees("against");
            gm.tap("Begin");
            ana.sees("End turn");
            assertEquals("Your turn · Highground", ana.script("return document.title"));
            assertFalse(bodo.text().contains("End turn"));
            ana.drag(new Cell(1, 1), new Cell(5, 2));
            ana.until("the move", () -> room.truth().figure("A").at().equals(new Cell(5, 2)));
            ana.tap("Attack");
            ana.tap("10");
            tv.sees("Ana’s attack 13 (die 10");
            ana.tap("End turn");

            bodo.sees("End turn");
            double cell = bodo.map("cell");
            bodo.spread(new Cell(4, 2));
            bodo.until("the zoom", () -> bodo.map("cell") > 1.3 * cell);
            bodo.reload();
            bodo.tap("End turn");

            gm.until(
                    "the foe's turn",
                    () -> room.truth().rules().order(room.truth()).isTurnOf("g"));
            gm.tap("Attack");
            gm.tap("Roll");
            ana.sees("Let the app roll");
            bodo.sees("Waiting for Ana.");
            ana.setConnected(false);
            ana.sees("Looking for the table…");
            int before = room.revision();
            ana.tap("3");
            assertEquals(before, room.revision());
            ana.setConnected(true);
            tv.sees("Ana’s defense 7 (die 3");
            gm.tap("End turn");
            ana.sees("Round 2");
            assertEquals(before + 2, room.revision());

            for (Browser browser : List.of(gm, tv)) {
                browser.sees(MARKUP);
                assertEquals(0L, browser.script("return document.images.length"));
            }
        }
    }
}

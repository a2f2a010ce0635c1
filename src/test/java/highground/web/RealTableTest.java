package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.board.Mark;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.seats.Intent;
import highground.session.Guest;
import highground.session.Presentation;
import highground.session.SessionCommand;
import highground.storage.UnusableFile;
import highground.table.Fights;
import highground.view.tv.Handout;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** In Chromium: phones that go dark, a GM who changes devices, and players who do the unexpected. */
@EnabledOnOs(OS.LINUX)
@Tag("browser")
class RealTableTest {
    @TempDir
    Path folder;

    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private Room room;

    @AfterEach
    void close() throws Exception {
        clock.close();
        while (!open.isEmpty()) {
            open.removeLast().close();
        }
    }

    private void host(Encounter encounter, Command... first) throws UnusableFile {
        room = new Room(folder, Optional.of(Fights.play(encounter, first)), 0, Duration.ofMillis(300));
        open.add(room);
        var _ = clock.scheduleAtFixedRate(() -> room.millis.addAndGet(100), 0, 100, TimeUnit.MILLISECONDS);
    }

    private Browser browser(String page, int width, int height) {
        Browser browser = new Browser(room, page, width, height);
        open.add(browser);
        return browser;
    }

    private Browser gm() {
        return browser("/gm#" + room.gmCode(), 1180, 820);
    }

    private Browser admitted(Browser browser) {
        browser.until("the knock", () -> room.session.guests().all().stream().anyMatch(Guest::asksToJoin));
        room.ask(() -> {
            Guest guest = room.session.guests().all().stream()
                    .filter(Guest::asksToJoin)
                    .findFirst()
                    .orElseThrow();
            room.session.guests().admit(guest.number(), guest.name());
            return guest;
        });
        browser.until("the map", () -> !browser.text().contains("Waiting for the GM to admit"));
        return browser;
    }

    private Browser phone(String hero) {
        Browser phone = browser("/#" + room.invitation().code(), 360, 640);
        phone.tap(hero);
        return admitted(phone);
    }

    private void goesDark(Browser phone, Browser gm) {
        phone.setConnected(false);
        phone.sees("Looking for the table…");
        room.waitForDays();
        gm.until("the GM’s return", () -> room.session.guests().anyWatch());
    }

    private static Encounter hall() {
        return TextMap.of(".......", ".A...B.", ".g.....", ".......")
                .sheet("g", "goon", true)
                .sheet("g", "combat", 9)
                .sheet("g", "strength", 1)
                .encounter(new Cinematic());
    }

    private static Command start(String first) {
        return new Act(Action.of(Action.START, "").with("first", first));
    }

    @Test
    void inFeetAPhoneShowsNoMeter() throws UnusableFile {
        host(hall().withHouse(Values.of("units", "ft")), start("A"));
        Browser phone = phone("A");
        phone.sees("End turn");
        phone.drag(new Cell(1, 1), new Cell(2, 2));
        phone.until("the move", () -> room.truth().figure("A").at().equals(new Cell(2, 2)));
        phone.sees(" ft");
        StringBuilder words = new StringBuilder(phone.text());
        phone.tap("Attack");
        phone.sees("Ask the GM");
        words.append(phone.text());
        phone.tap("Close");
        phone.tap("Sheet");
        phone.sees("Dexterity");
        words.append(phone.text());
        assertFalse(Pattern.compile("\\d\\s*m\\b|(?i)meter").matcher(words).find(), words::toString);
    }

    @Test
    void aDarkPhoneKeepsItsCardItsRulingAndItsQuestions() throws Exception {
        host(hall(), start("A"));
        Browser gm = gm();
        Browser ana = phone("A");
        assertFalse(room.awake.running().isEmpty());
        ana.tap("Attack");
        ana.tap("Ask the GM");
        gm.sees("A’s player asks for your word.");
        gm.tap("Not now");
        ana.sees("closed your request without an answer");
        ana.tap("Ask the GM");
        goesDark(ana, gm);
        gm.tap("Open");
        gm.tap("Options");
        gm.tap("More On the attack");
        gm.tap("Let A go on");
        ana.setConnected(true);
        ana.sees("The GM has answered");
        ana.sees("+1");
        ana.tap("1");
        ana.until("the dock", () -> ana.text().contains("End turn"));
        LockSupport.parkNanos(450_000_000);
        ana.tapAtOnce("End turn");
        assertTrue(room.truth().rules().order(room.truth()).isTurnOf("A"), "a second tap must not end the turn");

        room.gives(new Act(Action.of(Action.TURN, "g")));
        goesDark(ana, gm);
        gm.tap("Attack");
        gm.tap("Roll");
        gm.sees("A’s phone is away");
        ana.setConnected(true);
        ana.sees("A’s defense");
        gm.tap("Let the app roll");
        gm.until("the roll", () -> room.truth().awaited().isEmpty());
    }

    @Test
    void theGmPreviewsAHandoutMovesToAnotherDeviceAndIsNeverUnseatedByASlip() throws Exception {
        host(hall());
        String letter =
                IntStream.rangeClosed(1, 150).mapToObj(line -> "Line " + line).collect(Collectors.joining("\n"));
        room.ask(() -> {
            room.home
                    .campaigns()
                    .keep(room.session.campaign().withHandouts(List.of(new Handout("The list", letter, ""))));
            return true;
        });
        Browser gm = gm();
        Browser tv = admitted(browser("/TV", 1280, 720));
        gm.tap("Handout");
        gm.tap("The list");
        gm.sees("Line 150");
        assertFalse(tv.text().contains("Line 1"));
        gm.tap("Show");
        tv.sees("Line 150");
        assertEquals(
                true,
                tv.script(
                        "const paper = document.querySelector('.paper'); return paper.scrollHeight <= paper.clientHeight && paper.scrollWidth <= paper.clientWidth"));
        assertEquals(
                room.ask(room.session.presentation()::shownHandout),
                new Presentation(room.home.preferences()).shownHandout());
        gm.tap("Take it down");
        tv.until("the map", () -> !tv.text().contains("Line 150"));

        gm.tap("Add");
        gm.tap("Goon");
        gm.sees("Tap the map to place");
        room.gm().does(new SessionCommand.Open("bridge.json", false));
        gm.until("the end of placing", () -> !gm.text().contains("Tap the map to place"));

        gm.tap("Menu");
        gm.tap("Invite");
        gm.sees("This device");
        assertEquals(2L, gm.script("return document.querySelectorAll('[aria-label=Unseat]').length"));
        gm.tap("Move to another device");
        gm.until(
                "the code",
                () -> room.ask(room.session.guests()::gmInvitation)
                        .filter(code -> gm.text().contains(code.code()))
                        .isPresent());
    }

    @Test
    void aPlayerIsToldWhyAndKeepsToTheirOwnFloorAndMarks() throws Exception {
        host(Room.ready("tavern"));
        Browser ana = phone("Ana");
        Phone bodo = room.player("Bodo");
        Cell home = room.truth().figure("ana").at();
        ana.drag(room.truth().figure("bodo").at(), home.plus(-1, -1));
        ana.sees("Bodo is not yours to move.");
        ana.dragOffTheMap(home);
        assertEquals(
                "",
                bodo.does(new Intent.Draw(
                        Mark.Shape.LINE, List.of(home.center(), home.plus(2, 0).center()), true)));
        ana.tap("Tools");
        ana.tap("Ruler");
        ana.tap("Clear");
        ana.sees("You have no marks of your own to clear.");
        ana.tap("Done");
        assertEquals(home, room.truth().figure("ana").at());

        room.gives(new PlaceFigures("bodo", new Cell(21, 10, 2)));
        ana.tap("Tools");
        ana.tap("Log");
        ana.sees("Now in sight: Smuggler");
        ana.tap("Close");
        String floor = "return import('/page/link.js').then(({page}) => page.play.scene.floors.shown)";
        assertEquals(0L, ana.script(floor));
        room.gives(start("bodo"));
        ana.sees("Waiting for Bodo");
        assertEquals(2L, ana.script(floor));
        ana.tap("Me");
        ana.until("her own floor", () -> ana.script(floor).equals(0L));
        assertEquals(true, ana.script("return [...document.fonts].some((font) => font.status === 'loaded')"));

        room.player("Ana");
        ana.sees("Another device plays Ana now.");
    }

    @Test
    void groundWhoseTilesAreLateIsBlurredAndNeverBlack() throws UnusableFile {
        String[] rows = IntStream.range(0, 60)
                .mapToObj(y -> ".".repeat(30) + (y == 30 ? "A" : ".") + ".".repeat(29))
                .toArray(String[]::new);
        host(TextMap.of(rows).encounter(new Cinematic()));
        Browser phone = phone("A");
        phone.until("the ground", phone::isPainted);
        phone.withholdTiles();
        double left = phone.map("left");

        phone.drag(new Cell(34, 31), new Cell(26, 31));

        phone.until("the pan", () -> phone.map("left") < left - 200);
        assertFalse(phone.isPainted());
        assertEquals(0, phone.blackPoints());
    }

    @Test
    void inCountdownABystanderMovesAndJoinsFromTheirPhone() throws Exception {
        Encounter street = Room.ready("canal-street");
        host(street, new Act(Action.of(Action.START, "").with("who", List.of("odile-varenne", "stalker"))));
        Browser wren = phone("Wren");
        Figure figure = room.truth().figures().stream()
                .filter(each -> each.name().startsWith("Wren"))
                .findFirst()
                .orElseThrow();
        wren.sees(figure.name() + ": Reaction");
        wren.drag(figure.at(), figure.at().plus(1, 0));
        wren.until("the move", () -> !room.truth().figure(figure.id()).at().equals(figure.at()));
        wren.tap(figure.name() + " joins");
        wren.sees("will join in round 2");
    }
}

package highground.storage.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import highground.storage.Disk;
import highground.storage.Home;
import highground.storage.Samples;
import highground.storage.UnusableFile;
import highground.storage.library.Library;
import highground.table.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    @TempDir
    Path folder;

    private Home home;
    private Library.Opened opened;
    private History history;

    @BeforeEach
    void begin() throws UnusableFile {
        home = Home.open(folder, Samples.GAMES);
        opened = home.library().create(Samples.yard());
        history = opened.history();
    }

    @AfterEach
    void end() {
        home.close();
    }

    private void keep(History next) {
        history = next;
        opened.journal().keep(next);
    }

    private void play(int from, int to) {
        IntStream.rangeClosed(from, to).forEach(number -> keep(Samples.then(history, number)));
    }

    private History restart() throws UnusableFile {
        home.close();
        home = Home.open(folder, Samples.GAMES);
        opened = home.library().open(home.library().lastOpened().orElseThrow());
        return opened.history();
    }

    private Path in(String name) {
        return folder.resolve("library").resolve(opened.id()).resolve(name);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> all = new TreeMap<>();
        try (Stream<Path> files = Files.walk(in(""))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.put(file, Files.readString(file));
            }
        }
        return all;
    }

    @Test
    void undoRedoAndNewBranchesSurviveEveryRestart() throws Exception {
        Random random = new Random(3);
        for (int number = 1; number <= 120; number++) {
            int choice = random.nextInt(10);
            keep(
                    choice < 3 && history.canUndo()
                            ? history.undone()
                            : choice < 5 && history.canRedo() ? history.redone() : Samples.then(history, number));
            if (random.nextInt(4) == 0) {
                assertEquals(history, restart());
                assertEquals(Optional.empty(), opened.notice());
            } else if (random.nextBoolean()) {
                home.flush();
            }
        }
    }

    @Test
    void everyComponentSurvivesHoweverAnEditorLaidTheStepsOut() throws Exception {
        keep(history.then(Samples.everything("0".repeat(64)), List.of(), false, Optional.empty()));
        play(1, 2);
        assertEquals(history, restart());

        home.close();
        Path spread = in("steps/000003.json");
        Files.writeString(
                spread,
                new GsonBuilder()
                        .setPrettyPrinting()
                        .create()
                        .toJson(JsonParser.parseString(Files.readString(spread))));
        Path windows = in("steps/000004.json");
        Files.writeString(windows, Files.readString(windows).replace("\n", "\r\n"));
        assertEquals(history, restart());
    }

    @Test
    void oldStepsAndTheirBoardsArePruned() throws Exception {
        play(1, 100);
        home.flush();
        play(101, 400);

        assertEquals(history, restart());
        assertEquals(History.DEPTH + 1, Disk.list(in("steps")).size());
        assertEquals(51 + 1, Disk.list(in("boards")).size());
    }

    @Test
    void anOldBranchThatACrashLeftBehindNeverMixesIn() throws Exception {
        play(1, 6);
        home.flush();
        Map<Path, String> old = contents();
        keep(history.undone().undone().undone());
        play(11, 11);
        home.close();
        for (Map.Entry<Path, String> file : old.entrySet()) {
            Files.writeString(file.getKey(), file.getValue());
        }

        assertEquals(history, restart());
        assertFalse(history.canRedo());
        assertEquals(Optional.empty(), opened.notice());
        home.flush();
        assertFalse(Files.exists(in("steps/000007.json")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"formatVersion\": 1, \"step\": 3, \"aft", "\0\0\0", "{}", "{\"formatVersion\": 1}"})
    void aGarbledNewestStepFallsBackAndIsKept(String garbled) throws Exception {
        play(1, 2);
        History before = history;
        play(3, 3);
        home.close();
        Files.writeString(in("steps/000004.json"), garbled);

        assertEquals(before, restart());
        assertTrue(opened.notice().orElseThrow().contains("000004.json"));
        keep(Samples.then(before, 4));
        assertEquals(history, restart());
        assertEquals(Optional.empty(), opened.notice());
        assertEquals(garbled, Files.readString(in("steps/000004.json.damaged")));
    }

    @Test
    void aGarbledOlderStepOnlyShortensUndo() throws Exception {
        play(1, 4);
        home.close();
        Files.writeString(in("steps/000002.json"), "?");

        assertEquals(history.steps().subList(2, 5), restart().steps());
        assertTrue(opened.notice().isPresent());
    }

    @Test
    void aGarbledBoardFallsBackToTheBoardBeforeAndIsKept() throws Exception {
        play(1, 4);
        home.flush();
        History before = history;
        List<Path> old = Disk.list(in("boards"));
        play(5, 6);
        home.close();
        Path board = Disk.list(in("boards")).stream()
                .filter(file -> !old.contains(file))
                .findFirst()
                .orElseThrow();
        Files.writeString(board, "?");

        assertEquals(before, restart());
        home.flush();
        assertTrue(contents().containsValue("?"));
    }

    @Test
    void whenNothingCanBeReadNothingIsTouched() throws Exception {
        home.close();
        Files.writeString(in("steps/000001.json"), "{");
        Map<Path, String> before = contents();

        assertTrue(assertThrows(UnusableFile.class, this::restart)
                .getMessage()
                .startsWith("“Yard” cannot be opened: 000001.json: it is cut off"));
        home.flush();
        assertEquals(before, contents());
    }

    @Test
    void aNewerVersionIsRefusedAndLeftAlone() throws Exception {
        play(1, 2);
        home.close();
        Files.writeString(in("steps/000003.json"), "{\"formatVersion\": 7}");
        Map<Path, String> before = contents();

        assertEquals(
                "“Yard” cannot be opened: 000003.json: it was saved by a newer version of Highground"
                        + " (formatVersion 7; this one reads 3).",
                assertThrows(UnusableFile.class, this::restart).getMessage());
        home.flush();
        assertEquals(before, contents());
    }

    /** Permissions do not stop a test that runs as root, but a file in the folder's place does. */
    @Test
    void aFailingDiskWarnsAndSavingCatchesUpByItself() throws Exception {
        BlockingQueue<Optional<String>> heard = new LinkedBlockingQueue<>();
        home.onWarning(heard::add);
        home.flush();
        Files.move(in("steps"), in("away"));
        Files.createFile(in("steps"));
        play(1, 7);

        assertFalse(home.flush());
        assertTrue(heard.take().orElseThrow().startsWith("Not saved: "));
        assertEquals(history, home.library().open(opened.id()).history());

        Files.delete(in("steps"));
        assertEquals(Optional.empty(), heard.poll(1, TimeUnit.MINUTES));
        assertEquals(history, restart());
    }

    private void assertStillThere(Map<Path, String> before, String... lost) throws IOException {
        home.flush();
        Map<Path, String> now = contents();
        before.forEach((file, text) -> {
            if (!List.of(lost).contains(file.getFileName().toString()) && !file.endsWith("bookmark.json")) {
                assertEquals(text, now.get(file), file::toString);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatAGapCutsOffIsKeptAndComesBackWithTheFile(boolean deleted) throws Exception {
        play(1, 12);
        home.close();
        Map<Path, String> before = contents();
        Path gap = in("steps/000008.json");
        Files.delete(gap);
        if (!deleted) {
            Files.writeString(gap, "?");
        }
        assertEquals(history.steps().subList(8, 13), restart().steps());
        assertTrue(
                opened.notice()
                        .orElseThrow()
                        .matches("One save \\(000008.json\\) " + (deleted ? "is missing" : "was damaged")
                                + ".* The 7 steps that are cut off stay on the disk."),
                opened.notice()::toString);
        restart();
        assertEquals(Optional.empty(), opened.notice());
        assertStillThere(before, "000008.json");
        home.close();
        Files.writeString(gap, before.get(gap));
        assertEquals(history, restart());
        assertEquals(Optional.empty(), opened.notice());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyOneMissingStepIsToldOnceAndNoneBeyondItIsEverDeleted(int serial) throws Exception {
        play(1, 8);
        keep(history.undone().undone().undone());
        home.close();
        Path gap = StepFile.path(in("steps"), serial);
        Files.delete(gap);
        Map<Path, String> cutOff = contents();
        history = restart();
        assertTrue(
                opened.notice().orElseThrow().contains("(" + gap.getFileName() + ") is missing"),
                opened.notice()::toString);
        assertStillThere(cutOff);
        cutOff.keySet()
                .removeIf(file -> serial < 6
                        ? StepFile.serialOf(file) >= serial || StepFile.serialOf(file) == 0
                        : StepFile.serialOf(file) <= serial);
        play(21, 22);
        assertEquals(history, restart());
        assertEquals(Optional.empty(), opened.notice());
        assertStillThere(cutOff);
    }

    @Test
    void cutOffStepsAndTheirBoardsOutliveAWholeHistory() throws Exception {
        play(1, 6);
        home.close();
        Files.delete(in("steps/000006.json"));
        Map<Path, String> before = contents();
        history = restart();
        play(7, 270);
        assertEquals(history, restart());
        assertEquals(Optional.empty(), opened.notice());
        home.flush();
        Path oldest = in("steps/000001.json");
        assertEquals(before.get(oldest), Files.readString(oldest));
        assertEquals(
                Samples.yard(),
                StepFile.read(oldest, Samples.GAMES, new BoardStore.Reading(in("boards")))
                        .step()
                        .encounter());
    }
}

package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.board.Backdrop;
import highground.geometry.Cell;
import highground.pictures.TestPictures;
import highground.storage.Bundle;
import highground.storage.Disk;
import highground.table.Fights;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NothingLostTest extends TabletRig {
    @TempDir
    Path stick;

    private void useStick() {
        Stream.of(FileRequest.Kind.values())
                .forEach(kind -> new Settings(home.preferences()).rememberFolder(kind, stick));
    }

    private void untilSaid(String part) {
        until(() -> shown().anyMatch(node -> nameOf(node).contains(part)));
    }

    private void saveHere() {
        untilSaid(" item");
        tap("Save here");
    }

    private void breakTheDisk() throws IOException {
        home.flush();
        Path steps;
        try (Stream<Path> all = Files.walk(folder)) {
            steps = all.filter(file -> file.endsWith("steps")).findFirst().orElseThrow();
        }
        Disk.deleteTree(steps);
        Files.createFile(steps);
    }

    private Path openCave() throws Exception {
        launch(Fights.cinematic());
        useStick();
        Path cave = Files.write(stick.resolve("cave.png"), TestPictures.png(700, 420));
        run(() -> tablet.openHanded(cave));
        until(() -> tablet.table().truth().board().backdrop().isPresent());
        return home.pictures()
                .file(now().board().backdrop().orElseThrow().picture())
                .orElseThrow();
    }

    @Test
    void quitClosesAtOnceWhenAllIsSaved() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        tap("Quit");
        until(() -> !scene.getWindow().isShowing());
        assertTrue(home.flush());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void quitUnderNotSavedOffersAnExportFirst(boolean byMenu) throws Exception {
        launch(Fights.cinematic());
        useStick();
        breakTheDisk();
        drag(at("ana"), at(new Cell(5, 4)));
        if (byMenu) {
            // The warning takes the top bar's place, and Menu is below it from then on.
            untilSaid("Not saved");
            tap("Menu");
            tap("Quit");
        } else {
            run(() ->
                    scene.getWindow().fireEvent(new WindowEvent(scene.getWindow(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        }
        tap("Export “Yard”");
        saveHere();
        untilSaid("Exported as Yard.highground.");
        assertEquals(
                new Cell(5, 4),
                new Bundle(Games.all(), home.pictures())
                        .read(stick.resolve("Yard.highground"))
                        .figure("ana")
                        .at());
        tap("Export “Yard”");
        saveHere();
        assertShows("is here already");
        tap("Cancel");
        assertTrue(ask(() -> scene.getWindow().isShowing()));
        tap("Quit and lose it");
        until(() -> !scene.getWindow().isShowing());
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "damaged"})
    void aLostPictureIsToldLeftOutOfAnExportAndMendedByItsOriginal(String state) throws Exception {
        Path stored = openCave();
        quit();
        byte[] good = Files.readAllBytes(stored);
        Files.delete(stored);
        if (state.equals("damaged")) {
            Files.write(stored, Arrays.copyOf(good, good.length / 2));
        }
        launch(1280, 800);
        untilSaid("This map’s picture is " + state + ".");
        tap("Menu");
        tap("Library");
        tap("Export " + now().name());
        saveHere();
        untilSaid("but without the map’s picture, which is " + state + ".");
        tap("Continue");
        tap("Find the original");
        tap("cave.png");
        untilSaid("The picture is mended.");
        assertArrayEquals(good, Files.readAllBytes(stored));
        until(() -> shown().noneMatch(node -> nameOf(node).equals("Play without")));
    }

    @Test
    void anotherPictureCanTakeALostOnesPlace() throws Exception {
        Path stored = openCave();
        quit();
        Files.delete(stored);
        Files.write(stick.resolve("other.png"), TestPictures.png(350, 210));
        launch(1280, 800);
        Backdrop old = now().board().backdrop().orElseThrow();
        tap("Find the original");
        tap("other.png");
        untilSaid("now lies in its place");
        Backdrop next = now().board().backdrop().orElseThrow();
        assertEquals(350, next.pixelWidth());
        assertEquals(old.columns(), next.columns());
    }

    @Test
    void aHandedFileWaitsForTheGm() throws Exception {
        launch(Fights.cinematic());
        Path cave = Files.write(stick.resolve("cave.png"), TestPictures.png(700, 420));
        tap("Table mode");
        run(() -> tablet.openHanded(cave));
        assertShows("A file is waiting");
        assertEquals("Yard", now().name());
        hold(find("Hold for GM view"), () -> tablet.seat().controls().prepares());
        until(() -> tablet.table().truth().board().backdrop().isPresent());
    }

    @Test
    void quitWaitsForAFileThatIsBeingWritten() throws Exception {
        launch(Fights.cinematic());
        CompletableFuture<String> written = new CompletableFuture<>();
        try {
            run(() -> OffThread.write(written::join, _ -> {}, _ -> {}));
            tap("Menu");
            tap("Quit");
            untilSaid("as soon as your file is written");
            assertTrue(ask(() -> scene.getWindow().isShowing()));
        } finally {
            written.complete("");
        }
        until(() -> !scene.getWindow().isShowing());
    }
}

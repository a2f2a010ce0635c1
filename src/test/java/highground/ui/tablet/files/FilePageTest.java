package highground.ui.tablet.files;

import static highground.pictures.TestPictures.assertColor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.pictures.PictureStore;
import highground.pictures.TestPictures;
import highground.table.Fights;
import highground.ui.tablet.Finger;
import highground.ui.tablet.TabletRig;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.Circle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FilePageTest extends TabletRig {
    @TempDir
    Path maps;

    @BeforeEach
    void startAmongTheMaps() throws Exception {
        launch(Fights.cinematic());
        for (FileRequest.Kind kind : FileRequest.Kind.values()) {
            new Settings(home.preferences()).rememberFolder(kind, maps);
        }
    }

    private void openPage() {
        tap("Menu");
        tap("Library");
        tap("Open a file");
    }

    private void write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(maps.resolve(name).getParent());
        Files.write(maps.resolve(name), bytes);
    }

    private void untilShown(String text) {
        until(() -> shown().anyMatch(node -> nameOf(node).equals(text)));
    }

    private List<String> rows() {
        return ask(() -> shown().filter(FileRow.class::isInstance)
                .sorted(Comparator.comparingDouble(Node::getLayoutY).thenComparingDouble(Node::getLayoutX))
                .map(TabletRig::nameOf)
                .toList());
    }

    @Test
    void aMapIsFoundAndOpenedAndItsFolderRemembered() throws Exception {
        write("caves/grotto.png", TestPictures.png(700, 420));
        openPage();
        tap("caves");
        until(() -> scene.lookup("#files .thumbnail ImageView") != null);
        tap("grotto.png");
        until(() -> tablet.table().truth().board().backdrop().isPresent());

        restart();
        openPage();
        untilShown("grotto.png");
        tap("Up one folder");
        untilShown("1 item");
        assertEquals(List.of("caves"), rows());
    }

    @Test
    void filesAreSortedSiftedAndSearched() throws Exception {
        List<String> oldestFirst = List.of("cave 2.png", "Cave 10.dd2vtt", "taxes.odt", "zoo.json", ".hidden.png");
        for (String name : oldestFirst) {
            write(name, new byte[1]);
            Files.setLastModifiedTime(maps.resolve(name), FileTime.fromMillis(10_000L * oldestFirst.indexOf(name)));
        }
        openPage();
        untilShown("3 of 4 items");
        assertEquals(List.of("zoo.json", "Cave 10.dd2vtt", "cave 2.png"), rows());

        tap("Newest");
        tap("All files");
        assertEquals(List.of("cave 2.png", "Cave 10.dd2vtt", "taxes.odt", "zoo.json"), rows());
        run(() -> ((TextField) scene.lookup("#files .text-field")).setText("CAVE"));
        assertEquals(List.of("cave 2.png", "Cave 10.dd2vtt"), rows());
    }

    @ParameterizedTest
    @EnumSource(Finger.class)
    void thousandsOfFilesTakeFewRowsAndADragOpensNone(Finger kind) throws Exception {
        for (int number = 0; number < 2000; number++) {
            Files.createFile(maps.resolve(number + ".json"));
        }
        openPage();
        untilShown("2,000 items");
        tap("Newest");
        finger = kind;
        drag(new Point2D(500, 700), new Point2D(500, 200));

        assertTrue(rows().size() < 30, rows()::toString);
        assertShows("2,000 items");
        if (kind == Finger.MOUSE) {
            assertFalse(rows().contains("0.json"));
            assertTrue(rows().contains("20.json"), rows()::toString);
        }
    }

    @Test
    void aFolderThatCannotBeReadSaysSoAndCanBeLeft() throws Exception {
        Path stick = Files.createDirectory(maps.resolve("stick"));
        openPage();
        untilShown("stick");
        Files.delete(stick);
        tap("stick");
        untilShown("This folder is no longer there.");

        tap("Up one folder");
        untilShown("This folder is empty.");
        tap("Cancel");
        assertShows("Your encounters");
    }

    @Test
    void aPortraitIsPickedWhileItsSheetStaysOpen() throws Exception {
        write("face.webp", TestPictures.kept("lossless.webp"));
        write("crypt.dd2vtt", new byte[1]);
        hold(at("bodo"), () -> tablet.panel().isPresent());
        tap("Sheet");
        tap("Picture");
        untilShown("1 of 2 items");
        tap("face.webp");
        tap("Use this crop");
        until(() -> !portraits().isEmpty());
        tap("Done");

        assertTrue(PictureStore.isName(now().figure("bodo").profile().portrait()));
    }

    @Test
    void aMissingPictureIsFound() throws Exception {
        write("art.png", TestPictures.png(400, 200));
        Files.writeString(maps.resolve("bare.uvtt"), """
                {"resolution": {"map_size": {"x": 4, "y": 2}, "pixels_per_grid": 100}}
                """);
        openPage();
        tap("bare.uvtt");
        tap("Find the picture");
        tap("art.png");

        until(() -> tablet.table().truth().board().backdrop().isPresent());
        assertEquals(4, now().board().columns());
    }

    @Test
    void portraitsThatAMapNamesAreDrawnUprightAndFromWebP() throws Exception {
        write("a.webp", TestPictures.kept("lossless.webp"));
        write("b.jpg", TestPictures.oriented(TestPictures.of("jpg", 32, 32, (x, _) -> x < 16 ? 0xFF0000 : 0xFF), 2));
        Files.writeString(maps.resolve("faces.json"), """
                {"formatVersion": 1, "map": {"terrain": ["...."]},
                 "figures": [{"id": "a", "at": [0, 0], "portrait": "a.webp"}, {"id": "b", "at": [2, 0], "portrait": "b.jpg"}]}
                """);
        openPage();
        tap("faces.json");
        until(() -> portraits().size() == 2);

        ImagePattern mirrored = ask(this::portraits).stream()
                .filter(face -> face.getWidth() == face.getHeight())
                .findFirst()
                .orElseThrow();
        assertColor(0xFF0000FF, mirrored.getImage().getPixelReader().getArgb(0, 0), 12);
    }

    /** One for each picture on show. For the UI thread. */
    private List<ImagePattern> portraits() {
        Map<Image, ImagePattern> faces = new HashMap<>();
        shown().forEach(node -> {
            if (node instanceof Circle circle && circle.getFill() instanceof ImagePattern face) {
                faces.put(face.getImage(), face);
            }
        });
        return List.copyOf(faces.values());
    }

    @Test
    void aMapIsPrintedOnTheChosenPaperUnderAUsableName() throws Exception {
        tap("Menu");
        tap("Library");
        tap("Print this map");
        untilShown("This folder is empty.");
        tap("Letter");
        tap("Letter");
        run(() -> ((TextField) scene.lookup("#file-name")).setText("../up"));
        tap("Save here");
        assertShows("cannot hold");
        run(() -> ((TextField) scene.lookup("#file-name")).setText(" yard.PDF "));
        tap("Save here");
        until(() -> shown().anyMatch(node -> nameOf(node).contains("pages of Letter")));
        assertTrue(Files.size(maps.resolve("yard.pdf")) > 0);
    }
}

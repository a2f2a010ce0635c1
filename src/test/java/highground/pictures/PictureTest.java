package highground.pictures;

import static highground.pictures.TestPictures.assertColor;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.pictures.decoding.Decoder;
import highground.pictures.decoding.PictureHeader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static final int RED = 0xFFC8281E;
    private static final int BLUE = 0xFF283CBE;
    private static final PictureViewport SMALL = new PictureViewport(64, 48, 0, 0, 64, 48);

    /** Odd both ways, and more than one tile high at two levels. */
    private static final int WIDTH = 4_701;

    private static final int HEIGHT = 1_101;
    private static final byte[] CHECKERED =
            TestPictures.of("png", WIDTH, HEIGHT, (x, y) -> (x / 100 + y / 100) % 2 == 0 ? 0xFFFFFF : 0);

    @TempDir
    Path folder;

    private Picture picture(byte[] bytes) throws IOException {
        PictureStore store = new PictureStore(folder);
        return store.picture(store.take(new ByteArrayInputStream(bytes)).name()).orElseThrow();
    }

    private static void cut(Picture picture) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        picture.job().whenDone(done::countDown);
        picture.job().start();
        assertTrue(done.await(2, TimeUnit.MINUTES), () -> picture.job().status().toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lossy.webp",
                "lossless.webp",
                "cmyk.jpg",
                "progressive.jpg",
                "interlaced.png",
                "deep.png",
                "palette.png"
            })
    void everyKindOfPictureKeepsItsColors(String name) throws IOException {
        Pixels drawn = picture(TestPictures.kept(name)).draw(SMALL);

        assertColor(RED, drawn.at(10, 10), 6);
        assertColor(0xFF1EA03C, drawn.at(54, 10), 6);
        assertColor(BLUE, drawn.at(10, 40), 6);
        assertColor(0xFF787878, drawn.at(54, 40), 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gray.jpg", "gray.png", "gray-deep.png", "gray-alpha.png"})
    void grayIsNotWashedOut(String name) throws IOException {
        assertColor(0xFF787878, picture(TestPictures.kept(name)).draw(SMALL).at(10, 10), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"half-clear.png", "half-clear.webp"})
    void whatIsSeeThroughStaysSoAndIsTheSameOnReopening(String name) throws IOException {
        Pixels first = picture(TestPictures.kept(name)).draw(SMALL);

        assertColor(0x8064140F, first.at(10, 10), 4);
        assertArrayEquals(
                first.argb(), picture(TestPictures.kept(name)).draw(SMALL).argb());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lossy.webp", "lossless.webp", "progressive.jpg", "gray.jpg", "deep.png"})
    void aPictureThatIsCutOffIsRefusedAndNotKept(String name) throws IOException {
        byte[] whole = TestPictures.kept(name);

        UnusablePicture refusal =
                assertThrows(UnusablePicture.class, () -> picture(Arrays.copyOf(whole, whole.length - 14)));

        assertEquals("is cut off before its end", refusal.reason());
        assertArrayEquals(new String[0], folder.toFile().list());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lossy.webp", "progressive.jpg", "deep.png"})
    void bytesAfterTheEndDoNoHarm(String name) throws IOException {
        byte[] whole = TestPictures.kept(name);

        assertColor(
                RED,
                picture(Arrays.copyOf(whole, whole.length + 99)).draw(SMALL).at(10, 10),
                6);
    }

    @Test
    void aPicturePastTheLimitIsRefusedFromItsHeader() {
        byte[] huge = TestPictures.png(8, 8);
        java.nio.ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 9_000);

        assertEquals(
                "has 40,000 × 9,000 pixels, and the limit is 32,000 a side and 500 million in all",
                assertThrows(UnusablePicture.class, () -> picture(huge)).reason());
    }

    @Test
    void damageWithinShowsOnlyWhenThePictureIsDrawn() throws IOException {
        byte[] damaged = TestPictures.png(300, 300);
        Arrays.fill(damaged, 43, 80, (byte) 0xFF);
        Picture picture = picture(damaged);

        assertEquals(
                "is damaged",
                assertThrows(UnusablePicture.class, () -> picture.draw(SMALL)).reason());
    }

    @ParameterizedTest
    @CsvSource({"png, 1", "png, 3", "jpg, 1", "jpg, 4"})
    void stripsGiveWhatOnePassDoes(String format, int step) throws IOException {
        Path file = Files.write(folder.resolve("noise"), TestPictures.of(format, 101, 203, (x, y) -> x * 7_919 * y));

        assertEquals(rows(file, step, Long.MAX_VALUE), rows(file, step, 1));
        assertEquals(
                Decoder.sampled(101, step) * Decoder.sampled(203, step),
                rows(file, step, 1).size());
    }

    private static List<Integer> rows(Path file, int step, long stripBytes) throws IOException {
        List<Integer> all = new ArrayList<>();
        new Decoder(file, PictureHeader.read(file), stripBytes)
                .read(step, 16, () -> false, rows -> Arrays.stream(rows.argb()).forEach(all::add));
        return all;
    }

    @Test
    void theArtDoesNotDriftAtAnyScaleWithTilesOrWithout() throws Exception {
        Picture picture = picture(CHECKERED);
        cut(picture);

        for (double zoom : new double[] {2, 1, 0.5, 0.3, 0.2, 0.1}) {
            // The last corner of the checks, where any drift would be greatest, lies in the middle of the window.
            PictureViewport viewport =
                    new PictureViewport(16, 16, 8 - 4_600 * zoom, 8 - 1_000 * zoom, WIDTH * zoom, HEIGHT * zoom);
            for (Pixels drawn : List.of(picture.draw(viewport), picture.drawWithoutTiles(viewport))) {
                assertEquals(
                        8,
                        IntStream.range(0, 16).map(x -> drawn.at(x, 2) & 255).sum() / 255.0,
                        0.25,
                        "across at " + zoom);
                assertEquals(
                        8,
                        IntStream.range(0, 16).map(y -> drawn.at(2, y) & 255).sum() / 255.0,
                        0.25,
                        "down at " + zoom);
            }
        }
    }

    @Test
    void tilesAreSharpAndSeamlessAndChangeNoSnapshot() throws Exception {
        Picture picture = picture(CHECKERED);
        PictureViewport overSeams = new PictureViewport(700, 700, -400, -400, WIDTH, HEIGHT);
        PictureViewport fitted = new PictureViewport(470, 110, 0, 0, 470, 110);
        Pixels before = picture.drawWithoutTiles(fitted);
        assertNotEquals(0xFFFFFFFF, picture.draw(overSeams).at(99, 50));

        cut(picture);
        Picture reopened = picture(CHECKERED);
        Pixels drawn = reopened.draw(overSeams);

        for (int i = 0; i < 700 * 700; i += 13) {
            assertColor((i % 700 / 100 + i / 700 / 100) % 2 == 0 ? 0xFFFFFFFF : 0xFF000000, drawn.argb()[i], 20);
        }
        assertArrayEquals(before.argb(), reopened.drawWithoutTiles(fitted).argb());
    }

    @Test
    void lostTilesAreCutAgainAndThePreviewServesMeanwhile() throws Exception {
        Picture picture = picture(CHECKERED);
        cut(picture);
        try (Stream<Path> files = Files.walk(folder)) {
            Files.write(files.filter(file -> file.endsWith("0-0-0")).findFirst().orElseThrow(), new byte[] {1});
        }
        PictureViewport corner = new PictureViewport(200, 200, 0, 0, WIDTH, HEIGHT);

        assertColor(0xFFFFFFFF, picture.draw(corner).at(50, 50), 0);
        cut(picture);
        assertColor(0xFFFFFFFF, picture.draw(corner).at(99, 50), 20);
    }

    @Test
    void aPlaceJustReachedIsDecodedOnceHoweverOftenAnotherWasLookedAt() throws IOException {
        Path file = Files.write(folder.resolve("map"), CHECKERED);
        PictureHeader header = PictureHeader.read(file);
        Tiles tiles = new Tiles(folder.resolve("tiles"), header, 4, RecentCache.ofPixels(4 << 20));
        tiles.cut(new Decoder(file, header, Picture.STRIP_BYTES), () -> false, _ -> {});
        for (int look = 0; look < 10; look++) {
            tiles.scale(1).drawn(header, new PictureViewport(900, 900, 0, 0, WIDTH, HEIGHT));
        }
        PictureViewport elsewhere = new PictureViewport(900, 900, -2100, 0, WIDTH, HEIGHT);
        Pixels first = tiles.scale(1).drawn(header, elsewhere);

        Files.move(folder.resolve("tiles"), folder.resolve("gone"));

        assertArrayEquals(first.argb(), tiles.scale(1).drawn(header, elsewhere).argb());
        assertThrows(
                IOException.class,
                () -> tiles.scale(1).drawn(header, new PictureViewport(900, 900, 0, 0, WIDTH, HEIGHT)));
    }

    @Test
    void aCancelledCutIsNotTakenForAWholeOne() throws IOException {
        Path file = Files.write(folder.resolve("map"), CHECKERED);
        Tiles tiles = new Tiles(folder.resolve("tiles"), PictureHeader.read(file), 4, RecentCache.ofPixels(0));
        List<Double> shares = new ArrayList<>();

        assertThrows(
                CancellationException.class,
                () -> tiles.cut(new Decoder(file, PictureHeader.read(file), 1), () -> !shares.isEmpty(), shares::add));

        assertEquals(List.of(512.0 / HEIGHT), shares);
        assertFalse(tiles.areCut());
    }

    @Test
    void showingAMapNeverOverridesACancel() {
        Deque<Runnable> queue = new ArrayDeque<>();
        TilingJob job = new TilingJob(queue::add, (cancelled, progress) -> progress.accept(0.5));
        job.start();
        job.cancel();
        job.start();
        queue.pop().run();
        assertEquals(TilingJob.Stage.CANCELLED, job.status().stage());
        assertTrue(queue.isEmpty());

        job.restart();
        queue.pop().run();
        assertEquals(TilingJob.Stage.DONE, job.status().stage());
    }
}

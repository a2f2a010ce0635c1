package highground.pictures.decoding;

import static highground.pictures.TestPictures.assertColor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.pictures.PictureViewport;
import highground.pictures.Pixels;
import highground.pictures.TestPictures;
import highground.pictures.Thumbnail;
import highground.pictures.grid.DetectedGrid;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrientationTest {
    private static final Map<Character, Integer> COLORS =
            Map.of('R', 0xFFFF0000, 'G', 0xFF00FF00, 'B', 0xFF0000FF, 'W', 0xFFFFFFFF);
    /** Red and green above blue and white. */
    private static final byte[] QUARTERS =
            TestPictures.of("jpg", 96, 64, (x, y) -> COLORS.get("RGBW".charAt(x / 48 + y / 32 * 2)));

    @TempDir
    Path folder;

    private PictureStore store() {
        return new PictureStore(folder.resolve("store"));
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("photo"), bytes);
    }

    private static void assertCorners(String corners, Pixels pixels) {
        for (int corner = 0; corner < 4; corner++) {
            assertColor(
                    COLORS.get(corners.charAt(corner)),
                    pixels.at(corner % 2 * (pixels.width() - 1), corner / 2 * (pixels.height() - 1)),
                    12);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1,96,64,RGBW", "2,96,64,GRWB", "3,96,64,WBGR", "4,96,64,BWRG",
        "5,64,96,RBGW", "6,64,96,BRWG", "7,64,96,WGBR", "8,64,96,GWRB"
    })
    void eachOfTheEightStandsUpright(int orientation, int width, int height, String corners) throws IOException {
        Path photo = file(TestPictures.oriented(QUARTERS, orientation));
        PictureStore.Stored stored = store().take(photo);
        Picture picture = store().picture(stored.name()).orElseThrow();

        assertEquals(new PictureHeader(PictureFormat.JPEG, width, height), stored.header());
        assertCorners(corners, picture.draw(new PictureViewport(width, height, 0, 0, width, height)));
        assertCorners(corners, picture.drawWithoutTiles(new PictureViewport(width, height, 0, 0, width, height)));
        assertCorners(corners, Thumbnail.of(photo, 16, () -> false));
        // A window off the middle, within the top right quarter.
        assertCorners(
                corners.substring(1, 2).repeat(4),
                picture.draw(new PictureViewport(20, 10, 30 - 2 * width, -8, 2 * width, 2 * height)));
    }

    /** As stored, the first lines lie 10 pixels from the left and 15 from the top, and the last 30 and 5 from the rest. */
    @ParameterizedTest
    @CsvSource({"1,10,15", "3,30,5", "6,5,10", "8,15,30"})
    void aGridIsMeasuredOnTheUprightPicture(int orientation, double left, double top) throws IOException {
        byte[] ruled = TestPictures.of(
                "jpg", 640, 470, (x, y) -> (x + 41) % 50 < 2 || (y + 36) % 50 < 2 ? 0x303030 : 0xC0C0C0);
        String name =
                store().take(file(TestPictures.oriented(ruled, orientation))).name();
        DetectedGrid lines = store().ruling(name).orElseThrow();

        assertEquals(50, lines.across(), 0.5);
        assertEquals(left, lines.left(), 1.5);
        assertEquals(top, lines.top(), 1.5);
    }

    @Test
    void aPictureStoredWithoutTheMarkIsNotTurnedEvenWhenItIsOpenedAgain() throws IOException {
        byte[] photo = TestPictures.oriented(QUARTERS, 3);
        String old = store().add(new ByteArrayInputStream(photo));

        assertNotEquals(old, store().take(file(photo)).name());
        assertCorners("RGBW", store().picture(old).orElseThrow().draw(new PictureViewport(96, 64, 0, 0, 96, 64)));
    }

    @Test
    void aPhotoIsTheSameFromAFileFromInsideOneAndFromAnExport() throws IOException {
        byte[] photo = TestPictures.kept("exif6.jpg");
        PictureStore.Stored stored = store().take(file(photo));

        assertEquals(new PictureHeader(PictureFormat.JPEG, 420, 700), stored.header());
        assertEquals(stored, store().take(new ByteArrayInputStream(photo)));
        assertEquals(stored, store().take(store().file(stored.name()).orElseThrow()));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9, 255})
    void anUnknownOrientationTurnsNothing(int orientation) throws IOException {
        assertEquals(Orientation.UPRIGHT, Exif.orientation(file(TestPictures.oriented(QUARTERS, orientation))));
    }

    @Test
    void aDamagedNoteTurnsNothing() throws IOException {
        byte[] photo = TestPictures.oriented(QUARTERS, 6);
        photo[12] = 'X';

        assertEquals(96, store().take(file(photo)).header().width());
    }

    @Test
    void aPngIsTurnedToo() throws IOException {
        byte[] png = TestPictures.png(64, 48);
        byte[] note = TestPictures.exif(8);
        byte[] chunk = ByteBuffer.allocate(note.length + 4)
                .put(ascii("eXIf"))
                .put(note)
                .array();
        CRC32 sum = new CRC32();
        sum.update(chunk);
        int afterHeader = 33;

        assertTurned(ByteBuffer.allocate(png.length + chunk.length + 8)
                .put(png, 0, afterHeader)
                .putInt(note.length)
                .put(chunk)
                .putInt((int) sum.getValue())
                .put(png, afterHeader, png.length - afterHeader)
                .array());
    }

    @Test
    void aWebPIsTurnedToo() throws IOException {
        byte[] webp = TestPictures.kept("half-clear.webp");
        byte[] note = TestPictures.exif(6);

        assertTurned(ByteBuffer.allocate(webp.length + note.length + 8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(webp)
                .put(ascii("EXIF"))
                .putInt(note.length)
                .put(note)
                .putInt(4, webp.length + note.length)
                .array());
    }

    private void assertTurned(byte[] bytes) throws IOException {
        PictureStore.Stored stored = store().take(file(bytes));
        Pixels drawn = store().picture(stored.name()).orElseThrow().draw(new PictureViewport(48, 64, 0, 0, 48, 64));

        assertEquals(48, stored.header().width());
        assertEquals(64, drawn.height());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}

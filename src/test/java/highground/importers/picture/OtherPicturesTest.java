package highground.importers.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.pictures.Pixels;
import highground.pictures.Thumbnail;
import highground.storage.UnusableFile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherPicturesTest extends MapFolder {
    private OpenedMap open(BufferedImage image, String format) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return open("map." + format, bytes.toByteArray());
    }

    private int corner(OpenedMap map) throws IOException {
        return Thumbnail.of(
                        store().file(board(map).backdrop().orElseThrow().picture())
                                .orElseThrow(),
                        1000,
                        () -> false)
                .at(0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gif", "bmp"})
    void aBitmapKeepsItsColors(String format) throws Exception {
        BufferedImage image = new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0x336699);
        assertEquals(0xff336699, corner(open(image, format)));
    }

    @Test
    void blackInkOnAClearGroundIsPutOnPaperAndWhiteInkIsNot() throws Exception {
        BufferedImage image = new BufferedImage(300, 200, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.drawRect(20, 20, 200, 100);
        assertEquals(0, corner(open(image, "png")));
        pen.setColor(Color.BLACK);
        pen.drawRect(20, 20, 200, 100);
        assertEquals(0xff000000 | Pixels.PAPER, corner(open(image, "png")));
    }

    @Test
    void aPdfOffersItsPages() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument()) {
            document.addPage(new PDPage(new PDRectangle(72, 144)));
            document.addPage(new PDPage(new PDRectangle(216, 144)));
            document.save(bytes);
        }
        OpenedMap first = open("adventure.pdf", bytes.toByteArray());
        assertEquals(List.of("1", "2"), first.scenes().names());
        assertEquals(
                1200, board(first.scenes().open(1)).backdrop().orElseThrow().pixelWidth(), 1);
        assertTrue(assertThrows(UnusableFile.class, () -> open("cut.pdf", Arrays.copyOf(bytes.toByteArray(), 30)))
                .getMessage()
                .contains("damaged"));
    }

    @ParameterizedTest
    @CsvSource({"0.5,30", "0.577,23", "1.732,60"})
    void anIsometricGridIsNoSquareOne(double slope, double apart) throws Exception {
        BufferedImage image = new BufferedImage(700, 500, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int i = -60; i < 90; i++) {
            pen.draw(new Line2D.Double(0, i * apart, 700, i * apart + 700 * slope));
            pen.draw(new Line2D.Double(0, i * apart, 700, i * apart - 700 * slope));
        }
        assertTrue(open(image, "png")
                .measured(store())
                .gridGuess()
                .orElseThrow()
                .words()
                .startsWith("No square grid"));
    }
}

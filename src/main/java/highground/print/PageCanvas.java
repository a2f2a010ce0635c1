package highground.print;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Draws on one new page. */
final class PageCanvas implements AutoCloseable {
    static final int INCH = 72;
    private static final float JPEG_QUALITY = 0.9f;

    private final PDDocument document;
    private final PDFont font;
    private final PDPageContentStream page;

    PageCanvas(PDDocument document, PDFont font, PDRectangle size) throws IOException {
        this.document = document;
        this.font = font;
        PDPage added = new PDPage(size);
        document.addPage(added);
        page = new PDPageContentStream(document, added);
        page.setLineWidth(0.5f);
    }

    /** The one that comes with PDFBox. Any other would have it search the system's fonts. */
    static PDFont font(PDDocument document) throws IOException {
        try (InputStream file =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            return PDType0Font.load(document, Objects.requireNonNull(file));
        }
    }

    void picture(BufferedImage image, Rectangle2D place) throws IOException {
        page.drawImage(
                JPEGFactory.createFromImage(document, image, JPEG_QUALITY),
                (float) place.getX(),
                (float) place.getY(),
                (float) place.getWidth(),
                (float) place.getHeight());
    }

    void line(double x1, double y1, double x2, double y2) throws IOException {
        page.moveTo((float) x1, (float) y1);
        page.lineTo((float) x2, (float) y2);
        page.stroke();
    }

    /** White with black edges, to show on any map. */
    void frame(Rectangle2D box) throws IOException {
        page.saveGraphicsState();
        page.setLineWidth(2);
        rectangle(box);
        page.stroke();
        page.setLineWidth(1);
        page.setStrokingColor(1f);
        rectangle(box);
        page.stroke();
        page.restoreGraphicsState();
    }

    /** Lines an inch apart. The screen's grid is too faint for paper; these are dark on pale, to show on any ground. */
    void grid(Rectangle2D area) throws IOException {
        grid(area, 1, 1.4f, 0.22f);
        grid(area, 0, 0.5f, 0.6f);
    }

    private void grid(Rectangle2D area, float gray, float width, float opacity) throws IOException {
        PDExtendedGraphicsState faint = new PDExtendedGraphicsState();
        faint.setStrokingAlphaConstant(opacity);
        page.saveGraphicsState();
        page.setGraphicsStateParameters(faint);
        page.setStrokingColor(gray);
        page.setLineWidth(width);
        for (int along = 0; along <= area.getWidth(); along += INCH) {
            line(area.getX() + along, area.getMinY(), area.getX() + along, area.getMaxY());
        }
        for (int along = 0; along <= area.getHeight(); along += INCH) {
            line(area.getMinX(), area.getY() + along, area.getMaxX(), area.getY() + along);
        }
        page.restoreGraphicsState();
    }

    /** Centered words on a white ground. */
    void tag(String words, double size, double x, double y) throws IOException {
        double width = width(words, size) + size * 0.6;
        page.setNonStrokingColor(1f);
        rectangle(new Rectangle2D.Double(x - width / 2, y - size * 0.65, width, size * 1.3));
        page.fill();
        page.setNonStrokingColor(0f);
        centered(words, size, x, y - size * 0.35, 0);
    }

    private void rectangle(Rectangle2D box) throws IOException {
        page.addRect((float) box.getX(), (float) box.getY(), (float) box.getWidth(), (float) box.getHeight());
    }

    void text(String words, double size, double x, double y) throws IOException {
        turned(words, size, x, y, 0);
    }

    void centered(String words, double size, double x, double y, double radians) throws IOException {
        double half = width(words, size) / 2;
        turned(words, size, x - half * Math.cos(radians), y - half * Math.sin(radians), radians);
    }

    private void turned(String words, double size, double x, double y, double radians) throws IOException {
        page.beginText();
        page.setFont(font, (float) size);
        page.setTextMatrix(Matrix.getRotateInstance(radians, (float) x, (float) y));
        page.showText(words);
        page.endText();
    }

    double width(String words, double size) throws IOException {
        return font.getStringWidth(words) * size / 1000;
    }

    /** A user's text, cut to the room, and without the letters that the font lacks. */
    String fitted(String text, double size, double room) throws IOException {
        StringBuilder kept = new StringBuilder();
        for (int letter : text.codePoints().toArray()) {
            try {
                if (width(kept + Character.toString(letter) + "…", size) > room) {
                    return kept.toString().strip() + "…";
                }
                kept.appendCodePoint(letter);
            } catch (IllegalArgumentException _) {
                // The document's title still has the whole name.
            }
        }
        return kept.toString().strip();
    }

    @Override
    public void close() throws IOException {
        page.close();
    }
}

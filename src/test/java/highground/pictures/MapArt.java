package highground.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** Busy art, the same each time, to rule lines over. */
public final class MapArt {
    private final BufferedImage image;
    private final Graphics2D pen;
    private final Random random = new Random(7);

    public MapArt(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(new Color(0x807860));
        pen.fillRect(0, 0, width, height);
        for (int thing = 0; thing < width * height / 1_500; thing++) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            pen.setColor(new Color(random.nextInt(60, 200), random.nextInt(60, 200), random.nextInt(40, 140)));
            pen.fillOval(x - 30, y - 30, random.nextInt(8, 60), random.nextInt(8, 60));
            pen.setColor(Color.DARK_GRAY);
            pen.draw(new Line2D.Double(x, y, x + random.nextInt(-30, 30), y + random.nextInt(-30, 30)));
        }
    }

    public MapArt ruled(double square, int argb) {
        return ruled(new Rectangle(image.getWidth(), image.getHeight()), square, argb, 0);
    }

    /** The first lines lie on the area's own edges. Each strays by up to the wobble, in pixels. */
    public MapArt ruled(Rectangle area, double square, int argb, double wobble) {
        pen.setColor(new Color(argb, true));
        pen.setStroke(new BasicStroke(1.5f));
        for (double x = area.x; x <= area.getMaxX(); x += square) {
            pen.draw(line(x, area.y, x, area.getMaxY(), wobble));
        }
        for (double y = area.y; y <= area.getMaxY(); y += square) {
            pen.draw(line(area.x, y, area.getMaxX(), y, wobble));
        }
        return this;
    }

    private Path2D line(double x1, double y1, double x2, double y2, double wobble) {
        Path2D line = new Path2D.Double();
        line.moveTo(x1, y1);
        for (int tenth = 1; tenth <= 10; tenth++) {
            double aside = wobble * random.nextDouble(-1, 1);
            line.lineTo(x1 + (x2 - x1) * tenth / 10 + aside, y1 + (y2 - y1) * tenth / 10 + aside);
        }
        return line;
    }

    public byte[] as(String format) {
        return TestPictures.of(format, image.getWidth(), image.getHeight(), image::getRGB);
    }
}

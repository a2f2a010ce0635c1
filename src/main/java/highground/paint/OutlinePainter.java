package highground.paint;

import highground.geometry.Point;
import highground.geometry.Polygon;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.List;

/** Thins the fog over outlined objects. */
final class OutlinePainter {
    private OutlinePainter() {}

    /** @param margin in cells: so near to an edge, a pixel would show a little of the other side */
    static void thin(int[] fog, Patch patch, List<Polygon> shapes, double margin, int thinner) {
        if (shapes.isEmpty()) {
            return;
        }
        BufferedImage mask = new BufferedImage(patch.width(), patch.height(), BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = mask.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-patch.x(), -patch.y());
        graphics.scale(patch.cellPixels(), patch.cellPixels());
        graphics.setStroke(new BasicStroke((float) (2 * margin), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (Polygon shape : shapes) {
            Path2D path = path(shape);
            graphics.setColor(Color.WHITE);
            graphics.fill(path);
            graphics.setColor(Color.BLACK);
            graphics.draw(path);
        }
        graphics.dispose();
        byte[] inside = ((DataBufferByte) mask.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < fog.length; i++) {
            if (inside[i] != 0 && fog[i] >>> 24 > thinner >>> 24) {
                fog[i] = thinner;
            }
        }
    }

    private static Path2D path(Polygon shape) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(shape.corners().getLast().x(), shape.corners().getLast().y());
        for (Point corner : shape.corners()) {
            path.lineTo(corner.x(), corner.y());
        }
        return path;
    }
}

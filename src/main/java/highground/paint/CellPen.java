package highground.paint;

import highground.geometry.Block;
import highground.geometry.Polygon;
import highground.paint.ground.Noise;
import highground.pictures.PictureMask;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** Draws in cells, with colors as plain ARGB. No line comes out thinner than a pixel. */
public final class CellPen {
    public static final int SHADOW = 0x48050710;

    private final Graphics2D graphics;
    private final double cellPixels;

    CellPen(Graphics2D graphics, double cellPixels) {
        this.graphics = graphics;
        this.cellPixels = cellPixels;
    }

    /** How much of each pixel the shape covers, from 0 to 255. */
    public static byte[] coverage(PixelRect patch, Shape shape) {
        double scale = patch.cellPixels();
        return PictureMask.coverage(
                shape, new AffineTransform(scale, 0, 0, scale, -patch.x(), -patch.y()), patch.width(), patch.height());
    }

    /** Draws on premultiplied ARGB. */
    public static void paintOn(int[] pixels, PixelRect patch, Consumer<CellPen> drawing) {
        ColorModel colors = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();
        WritableRaster raster = Raster.createWritableRaster(
                colors.createCompatibleSampleModel(patch.width(), patch.height()),
                new DataBufferInt(pixels, pixels.length),
                null);
        Graphics2D graphics = new BufferedImage(colors, raster, true, null).createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-patch.x(), -patch.y());
        graphics.scale(patch.cellPixels(), patch.cellPixels());
        drawing.accept(new CellPen(graphics, patch.cellPixels()));
        graphics.dispose();
    }

    public double cellPixels() {
        return cellPixels;
    }

    /** Draws with the origin moved and turned. */
    public void at(double x, double y, double radians, Runnable drawing) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        graphics.rotate(radians);
        drawing.run();
        graphics.setTransform(before);
    }

    public void fill(Shape shape, int color) {
        graphics.setColor(new Color(color, true));
        graphics.fill(shape);
    }

    public void fill(Shape shape, RadialGradientPaint gradient) {
        graphics.setPaint(gradient);
        graphics.fill(shape);
    }

    /** Fills squares of so many cells with a color each. Soft ones blend from center to center. */
    public void stretch(Block block, int step, boolean soft, IntBinaryOperator colors) {
        BufferedImage image = new BufferedImage(block.columns(), block.rows(), BufferedImage.TYPE_INT_ARGB);
        int[] argb = new int[block.columns() * block.rows()];
        Arrays.setAll(argb, i -> colors.applyAsInt(block.x() + i % block.columns(), block.y() + i / block.columns()));
        image.getRaster().setDataElements(0, 0, block.columns(), block.rows(), argb);
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                soft
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(
                image, block.x() * step, block.y() * step, block.columns() * step, block.rows() * step, null);
    }

    public void draw(Shape shape, int color, double width) {
        graphics.setColor(new Color(color, true));
        graphics.setStroke(new BasicStroke(
                (float) Math.max(width, 1 / cellPixels), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    public void line(double x1, double y1, double x2, double y2, int color, double width) {
        draw(new Line2D.Double(x1, y1, x2, y2), color, width);
    }

    public void rectangle(double x, double y, double width, double height, int color) {
        fill(new Rectangle2D.Double(x, y, width, height), color);
    }

    public void solid(Shape shape, int color, int edge) {
        fill(shape, color);
        draw(shape, edge, 0.035);
    }

    /** The shadow of something so many cells tall. */
    public void shadow(Shape shape, double length) {
        at(length * 0.7, length, 0, () -> {
            fill(shape, SHADOW);
            draw(shape, 0x20050710, 0.08);
        });
    }

    public static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public static Shape box(double x, double y, double width, double height, double corner) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * corner, 2 * corner);
    }

    public static Path2D path(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path;
    }

    /** Their union, provided that they all run the same way round. */
    public static Path2D path(List<Polygon> shapes) {
        Path2D path = new Path2D.Double();
        for (Polygon shape : shapes) {
            if (!shape.isEmpty()) {
                path.moveTo(
                        shape.corners().getLast().x(), shape.corners().getLast().y());
                shape.corners().forEach(corner -> path.lineTo(corner.x(), corner.y()));
            }
        }
        return path;
    }

    /** An uneven polygon, the same for the same seed. */
    public static Shape lump(double x, double y, double radius, int corners, int seed) {
        double[] xy = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = 2 * Math.PI * (i + 0.6 * Noise.pick(seed, i, 20)) / corners;
            double reach = radius * (0.8 + 0.25 * Noise.pick(seed, i, 21));
            xy[2 * i] = x + reach * Math.cos(angle);
            xy[2 * i + 1] = y + reach * Math.sin(angle);
        }
        Path2D path = path(xy);
        path.closePath();
        return path;
    }
}

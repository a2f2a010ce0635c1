package highground.paint.fog;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.paint.Argb;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Dimming, lamplight and mist, as a few shapes that a screen lays over the ground's tiles. It is made from one viewer's
 * view alone, and hides nothing: what must not be seen is not in the tiles.
 */
public record Shade(List<Layer> layers) {
    static final int WHITE = 0xffffffff;

    /**
     * A sheet of one opaque color, on which the paints are laid in order.
     *
     * @param adds whether it is added to what lies beneath; else that is multiplied by it
     */
    public record Layer(boolean adds, int color, List<Paint> paints) {}

    /** Colors are ARGB. */
    public sealed interface Paint {}

    /** All that lies in any of the shapes, which run clockwise. */
    public record Area(List<Polygon> shapes, int color) implements Paint {}

    /** Whole cells. Soft ones fade out from the centers of the outermost to those of the next. */
    public record Cells(CellSet cells, int color, boolean soft) implements Paint {}

    /**
     * A coarse picture of one color, stretched smoothly.
     *
     * @param samples where it lies, in squares of {@code step} cells
     * @param alpha a character from "0" up for each sample, row by row, in 64ths of the color's own
     */
    public record Cloud(Block samples, int step, String alpha, int color) implements Paint {}

    /** A round gradient, within shapes that run clockwise. */
    public record Glow(List<Polygon> shapes, Point center, double radius, List<Stop> stops) implements Paint {}

    /** A gradient's color at a share of its radius. */
    public record Stop(double share, int color) {}

    /** What a color turns into where no paint lies. */
    public int over(int color) {
        int shaded = color;
        for (Layer layer : layers) {
            shaded = layer.adds ? Argb.plus(shaded, layer.color) : Argb.times(shaded, layer.color);
        }
        return shaded;
    }

    /** Only what shows on these cells, so that two shades which agree there are equal. */
    public Shade on(Block cells) {
        return new Shade(layers.stream().map(layer -> on(cells, layer)).toList());
    }

    private static List<Polygon> within(List<Polygon> shapes, Block cells) {
        return shapes.stream()
                .map(shape -> shape.within(cells).rounded())
                .filter(part -> !part.isEmpty())
                .toList();
    }

    private static Layer on(Block cells, Layer layer) {
        Polygon whole = Polygon.of(cells);
        int base = layer.color;
        List<Paint> paints = new ArrayList<>();
        for (Paint paint : layer.paints) {
            OptionalInt cover = OptionalInt.empty();
            switch (paint) {
                case Area(List<Polygon> shapes, int color) -> {
                    List<Polygon> parts = within(shapes, cells);
                    if (parts.stream().anyMatch(part -> part.area() > whole.area() - 1e-4)) {
                        cover = OptionalInt.of(color);
                    } else if (!parts.isEmpty()) {
                        paints.add(new Area(parts, color));
                    }
                }
                case Cells(CellSet all, int color, boolean soft) -> {
                    Block near = cells.grown(soft ? 1 : 0);
                    CellSet part = all.within(near);
                    if (part.equals(CellSet.of(near)) && color >>> 24 == 255) {
                        cover = OptionalInt.of(color);
                    } else if (!part.isEmpty()) {
                        paints.add(new Cells(part, color, soft));
                    }
                }
                case Glow(List<Polygon> shapes, Point center, double radius, List<Stop> stops) -> {
                    boolean near = Block.square(center.cell(), 1)
                            .grown((int) Math.ceil(radius))
                            .overlaps(cells);
                    List<Polygon> parts = near ? within(shapes, cells) : List.of();
                    if (!parts.isEmpty()) {
                        paints.add(new Glow(parts, center, radius, stops));
                    }
                }
                case Cloud(Block all, int step, String alpha, int color) -> {
                    Block near = Block.spanning(
                                    new Cell(cells.x() / step, cells.y() / step),
                                    new Cell(cells.right() / step, cells.bottom() / step))
                            .grown(1)
                            .within(all);
                    StringBuilder part = new StringBuilder();
                    for (int y = near.y(); y < near.bottom(); y++) {
                        int start = (y - all.y()) * all.columns() + near.x() - all.x();
                        part.append(alpha, start, start + near.columns());
                    }
                    if (part.chars().anyMatch(level -> level != '0')) {
                        paints.add(new Cloud(near, step, part.toString(), color));
                    }
                }
            }
            if (cover.isPresent()) {
                base = cover.getAsInt();
                paints.clear();
            }
        }
        return new Layer(layer.adds, base, paints);
    }
}

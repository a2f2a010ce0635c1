package highground.paint;

import highground.geometry.Block;
import highground.geometry.Point;

/** A rectangle of the display's pixels, counted from the map's top left corner. */
public record PixelRect(double cellPixels, int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    /** The cells that it touches. */
    public Block cells() {
        return cells(1);
    }

    /** With those whose picture is blended into its rim. */
    public Block cellsAndMargin() {
        return cells(margin());
    }

    private double margin() {
        return 4 + cellPixels / 8;
    }

    /** Those of its pixels that a change of the cells may reach; there may be none. */
    public PixelRect around(Block cells) {
        return of(cells, margin());
    }

    private Block cells(double margin) {
        return Block.spanning(
                new Point((x - margin) / cellPixels, (y - margin) / cellPixels).cell(),
                new Point((right() + margin) / cellPixels, (bottom() + margin) / cellPixels).cell());
    }

    /** Where one of the display's pixels lies among its own. */
    public int index(int pixelX, int pixelY) {
        return (pixelY - y) * width + pixelX - x;
    }

    /** Those of its pixels that the cells have; there may be none. */
    public PixelRect of(Block cells) {
        return of(cells, 0);
    }

    private PixelRect of(Block cells, double margin) {
        int left = Math.max(x, (int) Math.round(cells.x() * cellPixels - margin));
        int top = Math.max(y, (int) Math.round(cells.y() * cellPixels - margin));
        return new PixelRect(
                cellPixels,
                left,
                top,
                Math.min(right(), (int) Math.round(cells.right() * cellPixels + margin)) - left,
                Math.min(bottom(), (int) Math.round(cells.bottom() * cellPixels + margin)) - top);
    }
}

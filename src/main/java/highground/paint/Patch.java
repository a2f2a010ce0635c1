package highground.paint;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;

/** A rectangle of the display's pixels, counted from the map's top left corner. */
public record Patch(double cellPixels, int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    /** The least that holds both, which are of one scale. */
    public Patch union(Patch other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Patch(
                cellPixels,
                left,
                top,
                Math.max(right(), other.right()) - left,
                Math.max(bottom(), other.bottom()) - top);
    }

    /** The cells that it touches. */
    public Block cells() {
        return Block.spanning(
                new Point((x - 1) / cellPixels, (y - 1) / cellPixels).cell(),
                new Point((x + width + 1) / cellPixels, (y + height + 1) / cellPixels).cell());
    }

    /** Where one of the display's pixels lies among its own. */
    int index(int pixelX, int pixelY) {
        return (pixelY - y) * width + pixelX - x;
    }

    /** Those of its pixels that lie wholly on the map, between the four cell centers round a corner; there may be none. */
    Patch round(int cornerX, int cornerY, Block map) {
        int left = Math.max(x, firstPixel(cornerX));
        int top = Math.max(y, firstPixel(cornerY));
        return new Patch(
                cellPixels,
                left,
                top,
                Math.min(right(), Math.min(firstPixel(cornerX + 1), (int) (map.columns() * cellPixels))) - left,
                Math.min(bottom(), Math.min(firstPixel(cornerY + 1), (int) (map.rows() * cellPixels))) - top);
    }

    /** All the display's pixels between the four cell centers round a corner. */
    Patch wholeRound(int cornerX, int cornerY) {
        int left = firstPixel(cornerX);
        int top = firstPixel(cornerY);
        return new Patch(cellPixels, left, top, firstPixel(cornerX + 1) - left, firstPixel(cornerY + 1) - top);
    }

    private int firstPixel(int line) {
        return Math.max(0, (int) Math.ceil((line - 0.5) * cellPixels - 0.5));
    }

    /** Those of its pixels that a cell has; there may be none. */
    Patch of(Cell cell) {
        int left = Math.max(x, (int) Math.round(cell.x() * cellPixels));
        int top = Math.max(y, (int) Math.round(cell.y() * cellPixels));
        return new Patch(
                cellPixels,
                left,
                top,
                Math.min(right(), (int) Math.round((cell.x() + 1) * cellPixels)) - left,
                Math.min(bottom(), (int) Math.round((cell.y() + 1) * cellPixels)) - top);
    }
}

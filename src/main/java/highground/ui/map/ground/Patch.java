package highground.ui.map.ground;

import highground.geometry.Block;
import highground.geometry.Point;

/** A rectangle of the display's pixels, counted from the map's top left corner. */
public record Patch(double cellPixels, int x, int y, int width, int height) {
    /** The cells that it touches. */
    public Block cells() {
        return Block.spanning(
                new Point((x - 1) / cellPixels, (y - 1) / cellPixels).cell(),
                new Point((x + width + 1) / cellPixels, (y + height + 1) / cellPixels).cell());
    }
}

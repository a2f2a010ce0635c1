package highground.paint.tiles;

import highground.geometry.CellSet;
import highground.paint.PixelRect;
import highground.paint.fog.Shade;
import highground.paint.ground.Ground;

/**
 * All that lies under the tokens on one screen.
 *
 * @param painted holds every cell that has any ground to show
 */
public record Underlay(Ground ground, Shade shade, CellSet painted) {
    public Underlay(Ground ground, Shade shade) {
        this(ground, shade, ground.painted());
    }

    /** The color round the map. */
    public int surround() {
        return shade.over(ground.blank());
    }

    /** False for a patch that is wholly unexplored, which is neither painted nor sent. */
    public boolean hasGround(PixelRect patch) {
        return painted.meets(patch.cells());
    }

    /** The part of the shade that lies on a patch. */
    public Shade shadeOn(PixelRect patch) {
        return shade.on(patch.cellsAndMargin());
    }
}

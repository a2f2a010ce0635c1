package highground.paint;

import highground.geometry.CellSet;
import java.util.Arrays;
import java.util.Optional;

/**
 * All that lies under the tokens on one screen.
 *
 * @param painted holds every cell that has any ground to show
 */
public record Landscape(Ground ground, Shade shade, CellSet painted) {
    public Landscape(Ground ground, Shade shade) {
        this(ground, shade, ground.painted());
    }

    /** The color round the map. */
    public int surround() {
        return shade.over(ground.blank());
    }

    /** False for a patch that is wholly unexplored, which is neither painted nor sent. */
    public boolean hasGround(Patch patch) {
        return painted.meets(patch.cells());
    }

    /** The finished pixels of a patch, given its ground if it has any. */
    public int[] shaded(Patch patch, Shade near, Optional<int[]> tile) {
        return ShadePainter.shaded(
                tile.orElseGet(() -> {
                    int[] blank = new int[patch.width() * patch.height()];
                    Arrays.fill(blank, ground.blank());
                    return blank;
                }),
                near,
                patch);
    }
}

package highground.view.map;

import highground.geometry.CellSet;
import java.util.List;

/**
 * What shows while a token is held.
 *
 * @param bands slowest first; each holds the cells on which a drop in that gait or a slower one is legal
 * @param passed cells within the first band's outline that only others stand on, for an outline without holes
 * @param rearArcs the ids of the enemies whose backs are marked
 * @param behindDegrees how far from its facing a rear arc begins
 */
public record ReachView(
        String who, List<Band> bands, CellSet passed, Hints hints, List<String> rearArcs, int behindDegrees) {
    /**
     * One gait's outline.
     *
     * @param rank 0, 1 or 2: which color and dash
     * @param label "run 24 m"
     */
    public record Band(int rank, String label, CellSet cells) {}

    /** Cells in reach from which the figure could strike with an advantage, would give one away, or would be unseen in the dark. */
    public record Hints(
            CellSet highGround,
            CellSet behind,
            CellSet belowEnemy,
            CellSet backExposed,
            CellSet unseen,
            CellSet flanking) {
        public static final Hints NONE =
                new Hints(CellSet.NONE, CellSet.NONE, CellSet.NONE, CellSet.NONE, CellSet.NONE, CellSet.NONE);
    }
}

package highground.combat;

import highground.board.BoardRules;
import highground.board.Layout;
import highground.forms.Values;
import highground.geometry.Block;
import highground.movement.StepGrid;
import highground.sight.Vision;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A layout under its house rules. It is a value; the step grids and sight derived from it are only remembered here. */
public final class Arena {
    private final Layout layout;
    private final Values house;
    private final BoardRules rules;
    private final Map<Integer, StepGrid> grids = new ConcurrentHashMap<>();
    private volatile @Nullable Vision vision;

    public Arena(Layout layout, Values house) {
        this.layout = layout;
        this.house = house;
        rules = HouseRules.board(house);
    }

    public Layout layout() {
        return layout;
    }

    /** The house settings that differ from the usual, the ruleset's included. */
    public Values house() {
        return house;
    }

    public BoardRules rules() {
        return rules;
    }

    public StepGrid steps(int size) {
        return grids.computeIfAbsent(size, side -> StepGrid.of(layout, rules, side));
    }

    public Vision vision() {
        Vision known = vision;
        if (known == null) {
            known = new Vision(layout, rules.eyes());
            vision = known;
        }
        return known;
    }

    /** Spares filing the walls again, where an earlier arena has the same ones. */
    public void inheritVision(Arena earlier) {
        Vision theirs = earlier.vision;
        if (vision == null && theirs != null) {
            vision = theirs.on(layout, rules.eyes()).orElse(null);
        }
    }

    /** Lets go of what was derived once the map was edited, so that a long history stays small. */
    @SuppressWarnings("ReferenceEquality")
    void giveWayTo(Arena next) {
        if (next.layout.board() != layout.board()) {
            vision = null;
            grids.clear();
        }
    }

    /** For a layout of the same size that differs only within the block: its grids are patched, not derived anew. */
    public Arena patched(Layout next, Block changed) {
        Arena arena = new Arena(next, house);
        grids.forEach((size, grid) -> arena.grids.put(size, grid.patched(next, changed)));
        // Only the newest state is played on; the history need not keep a grid for every door ever opened.
        grids.clear();
        return arena;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Arena arena && layout.equals(arena.layout) && house.equals(arena.house);
    }

    @Override
    public int hashCode() {
        return Objects.hash(layout, house);
    }

    @Override
    public String toString() {
        return layout + " under " + house;
    }
}

package highground.combat;

import highground.board.BoardRules;
import highground.board.Layout;
import highground.geometry.Block;
import highground.movement.StepGrid;
import highground.sight.Vision;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What is derived from one floor's layout. Arenas that have that floor in common share it. */
final class FloorCache {
    private final Layout layout;
    private final BoardRules rules;
    private final Map<Integer, StepGrid> grids = new ConcurrentHashMap<>();
    private volatile @Nullable Vision vision;

    FloorCache(Layout layout, BoardRules rules) {
        this.layout = layout;
        this.rules = rules;
    }

    StepGrid steps(int size) {
        return grids.computeIfAbsent(size, side -> StepGrid.of(layout, rules, side));
    }

    Vision vision() {
        Vision known = vision;
        if (known == null) {
            known = new Vision(layout, rules.eyes());
            vision = known;
        }
        return known;
    }

    void inheritVision(FloorCache earlier) {
        Vision theirs = earlier.vision;
        if (vision == null && theirs != null) {
            vision = theirs.on(layout, rules.eyes()).orElse(null);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    void releaseCaches(List<FloorCache> next) {
        if (next.stream().noneMatch(other -> other.layout.board() == layout.board())) {
            vision = null;
        }
        // Only the newest state is played on; the history need not keep a grid for every door ever opened.
        if (!next.contains(this)) {
            grids.clear();
        }
    }

    FloorCache patched(Layout next, Block changed) {
        FloorCache cache = new FloorCache(next, rules);
        grids.forEach((size, grid) -> cache.grids.put(size, grid.patched(next, changed)));
        return cache;
    }
}

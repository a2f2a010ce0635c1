package highground.table.known;

import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.seen.Fog;
import highground.combat.seen.UnseenEdits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the map as the party last saw it, so that what is derived from it stays valid from step to step. */
public final class LastSeen {
    private List<Object> madeFrom = List.of();
    private @Nullable Arena arena;

    /** The true encounter on that map. */
    public Encounter of(Encounter truth) {
        List<UnseenEdits> edits =
                truth.fog().parts().stream().map(Fog.Part::unseen).toList();
        if (edits.stream().allMatch(UnseenEdits.NONE::equals)) {
            return truth;
        }
        List<Object> from = List.of(truth.arena(), edits);
        if (arena == null || !from.equals(madeFrom)) {
            arena = truth.arena().with(UnseenEdits.lastSeen(truth));
            madeFrom = from;
        }
        return truth.withArena(arena);
    }
}

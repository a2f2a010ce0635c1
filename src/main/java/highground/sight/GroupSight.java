package highground.sight;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Remembers what the last two groups of eyes see. A step asks by turns about the party before it and after it, and the two
 * have most of their eyes in common.
 */
final class GroupSight<T> {
    private final Function<Eye, T> look;
    private final Function<List<T>, T> join;
    private final Deque<Group<T>> recent = new ArrayDeque<>();

    private record Group<T>(Map<Eye, T> each, T together) {}

    GroupSight(Function<Eye, T> look, Function<List<T>, T> join) {
        this.look = look;
        this.join = join;
    }

    /** The same eyes get the very same object again. */
    synchronized T of(Set<Eye> eyes) {
        Map<Eye, T> known = new HashMap<>();
        for (Group<T> group : recent) {
            if (group.each.keySet().equals(eyes)) {
                return group.together;
            }
            known.putAll(group.each);
        }
        known.keySet().retainAll(eyes);
        eyes.forEach(eye -> known.computeIfAbsent(eye, look));
        if (recent.size() > 1) {
            recent.removeLast();
        }
        recent.addFirst(new Group<>(known, join.apply(List.copyOf(known.values()))));
        return recent.getFirst().together;
    }
}

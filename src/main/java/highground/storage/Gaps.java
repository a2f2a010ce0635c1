package highground.storage;

import highground.forms.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What missing or damaged steps have done to a history. It is written down, so that the GM is told once, and so that
 * steps which were cut off are never taken for the leftovers of a crash.
 *
 * @param missing the serials of files that should be there
 * @param cutOff the serials of good steps that undo and redo cannot reach
 */
record Gaps(Set<Integer> missing, Set<Integer> cutOff) {
    static final Gaps NONE = new Gaps(Set.of(), Set.of());

    static Path path(Path steps) {
        return steps.resolve("gaps.json");
    }

    static Gaps read(Path steps) throws UnusableFile {
        Values file = FormatVersion.read(path(steps));
        return new Gaps(Set.copyOf(file.numbers("missing")), Set.copyOf(file.numbers("cutOff")));
    }

    void write(Path steps) throws IOException {
        Disk.write(
                path(steps),
                FormatVersion.begin()
                        .put("missing", missing.stream().sorted().toList())
                        .put("cutOff", cutOff.stream().sorted().toList())
                        .bytes());
    }

    Gaps plus(Gaps other) {
        return new Gaps(both(missing, other.missing), both(cutOff, other.cutOff));
    }

    private static Set<Integer> both(Set<Integer> some, Set<Integer> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toSet());
    }
}

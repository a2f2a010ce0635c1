package highground.storage.journal;

import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.storage.format.FormatVersion;
import highground.storage.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What missing or damaged steps have done to a history. It is written down, so that the GM is told once, and so that
 * steps which were cut off are never taken for the leftovers of a crash.
 *
 * @param missing the serials of files that should be there
 * @param cutOff the serials of good steps that undo and redo cannot reach
 */
record HistoryGaps(List<Integer> missing, List<Integer> cutOff) {
    static final HistoryGaps NONE = new HistoryGaps(List.of(), List.of());

    static Path path(Path steps) {
        return steps.resolve("gaps.json");
    }

    static HistoryGaps read(Path steps) throws UnusableFile {
        return Json.read(FormatVersion.read(path(steps)), HistoryGaps.class);
    }

    void write(Path steps) throws IOException {
        Disk.write(path(steps), FormatVersion.bytes(this));
    }

    HistoryGaps plus(HistoryGaps other) {
        return new HistoryGaps(both(missing, other.missing), both(cutOff, other.cutOff));
    }

    private static List<Integer> both(List<Integer> some, List<Integer> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().sorted().toList();
    }
}

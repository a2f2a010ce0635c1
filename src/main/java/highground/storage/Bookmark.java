package highground.storage;

import highground.forms.Values;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Where undo and redo have left a history. A step newer than the bookmark overrides it, so a command writes one file.
 *
 * @param newest the highest serial that had been written by then
 * @param at the serial of the current step
 */
record Bookmark(int newest, int at) {
    static final Bookmark NONE = new Bookmark(0, 0);

    static Path path(Path steps) {
        return steps.resolve("bookmark.json");
    }

    static Bookmark read(Path steps) throws UnusableFile {
        Values file = FormatVersion.read(path(steps));
        return new Bookmark(Keys.number(file, "newest", 0, 1, 999_999_999), file.number("at", 0));
    }

    void write(Path steps) throws IOException {
        Disk.write(
                path(steps),
                FormatVersion.begin().put("newest", newest).put("at", at).bytes());
    }

    /** The serial of the current step, when this is the newest one. */
    int current(int tip) {
        return tip <= newest ? at : tip;
    }
}

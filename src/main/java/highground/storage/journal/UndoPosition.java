package highground.storage.journal;

import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.storage.format.FormatVersion;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Where undo and redo have left a history. A step newer than the bookmark overrides it, so a command writes one file.
 *
 * @param newest the highest serial that had been written by then
 * @param at the serial of the current step
 */
record UndoPosition(
        @Key(always = true) int newest, @Key(always = true) int at) {
    static final UndoPosition NONE = new UndoPosition(0, 0);

    static Path path(Path steps) {
        return steps.resolve("bookmark.json");
    }

    static UndoPosition read(Path steps) throws UnusableFile {
        UndoPosition read = Json.read(FormatVersion.read(path(steps)), UndoPosition.class);
        Keys.within("newest", read.newest, 1, 999_999_999);
        return read;
    }

    void write(Path steps) throws IOException {
        Disk.write(path(steps), FormatVersion.bytes(this));
    }

    /** The serial of the current step, when this is the newest one. */
    int current(int tip) {
        return tip <= newest ? at : tip;
    }
}

package highground.storage;

import highground.forms.Refusal;
import highground.forms.Values;
import java.io.IOException;
import java.nio.file.Path;

/** The number with which each of our files begins. */
final class FormatVersion {
    static final String KEY = "formatVersion";
    static final int CURRENT = 3;

    private FormatVersion() {}

    static JsonOutput begin() {
        return new JsonOutput().put(KEY, CURRENT);
    }

    /** The rest of the file. A newer one is not damaged, so it is no {@link Refusal}: nothing may fall back from it. */
    static Values checked(Values file, String name) throws UnusableFile {
        Keys.required(file, KEY);
        int version = file.number(KEY, 0);
        if (version > CURRENT) {
            throw new UnusableFile(
                    name,
                    "it was saved by a newer version of Highground (formatVersion " + version + "; this one reads "
                            + CURRENT + ")");
        }
        // Each version only added keys, so one reader serves all.
        Refusal.unless(version >= 1, "there is no formatVersion " + version);
        return version < 3 ? Version2Notes.withoutNames(file.without(KEY)) : file.without(KEY);
    }

    /** Refuses a damaged file. */
    static Values read(Path file) throws UnusableFile {
        try {
            return checked(JsonInput.read(file), UnusableFile.nameOf(file));
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }
}

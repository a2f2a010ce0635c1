package highground.storage.format;

import com.google.gson.JsonObject;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.UnusableFile;
import highground.storage.json.Json;
import highground.storage.json.JsonInput;
import highground.storage.json.JsonOutput;
import java.io.IOException;
import java.nio.file.Path;

/** The number with which each of our files begins. */
public final class FormatVersion {
    static final String KEY = "formatVersion";
    static final int CURRENT = 3;

    private FormatVersion() {}

    public static byte[] bytes(Record content) {
        JsonObject file = new JsonObject();
        file.addProperty(KEY, CURRENT);
        file.asMap().putAll(Json.write(content).asMap());
        return JsonOutput.bytes(file);
    }

    /** The rest of the file. A newer one is not damaged, so it is no {@link Refusal}: nothing may fall back from it. */
    public static JsonObject checked(JsonObject file, String name) throws UnusableFile {
        Refusal.unless(file.has(KEY), "“" + KEY + "” is missing.");
        int version = Values.of(KEY, Json.plain(file.remove(KEY))).number(KEY, 0);
        if (version > CURRENT) {
            throw new UnusableFile(
                    name,
                    "it was saved by a newer version of Highground (formatVersion " + version + "; this one reads "
                            + CURRENT + ")");
        }
        // Each version only added keys, so one reader serves all.
        Refusal.unless(version >= 1, "there is no formatVersion " + version);
        if (version < 3) {
            Version2Notes.dropNames(file);
        }
        return file;
    }

    /** Refuses a damaged file. */
    public static JsonObject read(Path file) throws UnusableFile {
        try {
            return checked(JsonInput.read(file), UnusableFile.nameOf(file));
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }
}

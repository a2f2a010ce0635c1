package highground.storage.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import highground.forms.Values;
import highground.storage.json.Json;
import java.util.regex.Pattern;

/** Up to format version 2, the importers gave the GM's notes names, by which a hero's roll could find them. */
final class Version2Notes {
    private static final Pattern MADE_UP = Pattern.compile("Story|Note \\S+( \\(\\d+\\))?");

    private Version2Notes() {}

    /** Takes an encounter's file or a step's, and moves each such name into its note. */
    static void dropNames(JsonObject file) {
        if (file.get("encounter") instanceof JsonObject encounter) {
            dropNames(encounter);
        } else if (file.get("landmarks") instanceof JsonArray landmarks) {
            landmarks
                    .asList()
                    .replaceAll(each -> each instanceof JsonObject landmark
                            ? Json.element(withoutName(Json.values(landmark)))
                            : each);
        }
    }

    private static Values withoutName(Values landmark) {
        String name = landmark.text("name", "");
        String note = landmark.text("note", "");
        if (!landmark.flag("hidden", false) || note.isBlank()) {
            return landmark;
        }
        String line = note.strip().replaceAll("\\s+", " ");
        String stem = name.replaceFirst(" \\(\\d+\\)$", "");
        boolean copied =
                line.equals(stem) || (stem.endsWith("…") && line.startsWith(stem.substring(0, stem.length() - 1)));
        return copied
                ? landmark.with("name", "")
                : MADE_UP.matcher(name).matches()
                        ? landmark.with("name", "").with("note", name + ": " + note)
                        : landmark;
    }
}

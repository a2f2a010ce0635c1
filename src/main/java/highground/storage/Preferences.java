package highground.storage;

import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.json.Json;
import highground.storage.json.Key;
import java.util.Optional;
import java.util.function.Function;

/** Settings that outlive an encounter. A change returns at once and is saved in the background. */
public final class Preferences {
    private final SavedFile file;
    private volatile Values values;

    record Stored(@Key(always = true) Values settings) {}

    Preferences(SavedFile file) {
        this.file = file;
        values = file.read(read -> Json.read(read, Stored.class).settings).orElse(Values.NONE);
    }

    /** Takes whatever {@link Values} can hold. */
    public synchronized void put(String key, Object value) {
        change(values.with(key, value));
    }

    /** Like {@link #group}, it gives the usual value when the file holds one of the wrong kind. */
    public String text(String key, String usual) {
        return get(all -> all.text(key, usual), usual);
    }

    public Values group(String key) {
        return get(all -> all.group(key), Values.NONE);
    }

    Optional<String> notice() {
        return file.notice();
    }

    private <T> T get(Function<Values, T> getter, T usual) {
        try {
            return getter.apply(values);
        } catch (Refusal _) {
            return usual;
        }
    }

    private void change(Values next) {
        if (!next.equals(values)) {
            values = next;
            file.save(new Stored(next));
        }
    }
}

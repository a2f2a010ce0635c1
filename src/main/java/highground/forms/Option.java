package highground.forms;

import java.util.List;
import java.util.function.Function;

/**
 * One thing to choose.
 *
 * @param note a few words shown under the label, or empty
 * @param refusal why it cannot be chosen now, or empty
 */
public record Option(String id, String label, String note, String refusal) {
    public Option(String id, String label) {
        this(id, label, "", "");
    }

    /** Each name is its own id. */
    public static List<Option> named(List<String> names) {
        return of(names, name -> name, name -> name);
    }

    public static <T> List<Option> of(List<T> things, Function<T, String> id, Function<T, String> label) {
        return things.stream()
                .map(thing -> new Option(id.apply(thing), label.apply(thing)))
                .toList();
    }
}

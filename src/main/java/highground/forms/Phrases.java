package highground.forms;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts and lists as the table reads them. */
public final class Phrases {
    private Phrases() {}

    /** "1 action", "2 actions". */
    public static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    public static String capitalized(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Joins the parts that are not empty. */
    public static String line(String... parts) {
        return String.join(" · ", nonEmpty(parts));
    }

    public static List<String> nonEmpty(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).toList();
    }

    /** "Ana, Bodo and 3 more". */
    public static String list(List<String> names, int most) {
        return names.stream().limit(most).collect(Collectors.joining(", "))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }
}

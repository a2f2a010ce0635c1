package highground.forms;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts and lists as the table reads them. */
public final class Phrases {
    private Phrases() {}

    /** "1 action", "2 actions". */
    public static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    /** Joins the parts that are not empty. */
    public static String line(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
    }

    /** "Ana, Bodo and 3 more". */
    public static String list(List<String> names, int most) {
        return names.stream().limit(most).collect(Collectors.joining(", "))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }
}

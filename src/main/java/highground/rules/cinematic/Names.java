package highground.rules.cinematic;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How names typed in a file or on a sheet are matched. */
final class Names {
    private Names() {}

    /** Case, spaces and hyphens do not matter, so "Bow-fu" names "bowFu". */
    static boolean same(String one, String other) {
        return one.equals(other) || id(one).equals(id(other));
    }

    static String id(String name) {
        StringBuilder id = new StringBuilder();
        String lower = name.toLowerCase(Locale.ROOT);
        for (int i = 0; i < lower.length(); i++) {
            char letter = lower.charAt(i);
            if (letter != '-' && letter != '_' && !Character.isSpaceChar(letter)) {
                id.append(letter);
            }
        }
        return id.length() == lower.length() ? lower : id.toString();
    }

    /** "1 action", "2 actions". */
    static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    /** Joins the parts that say anything. */
    static String line(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
    }
}

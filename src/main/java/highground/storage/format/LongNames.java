package highground.storage.format;

import highground.forms.Field;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shortens a name from a file to the length that could be typed. It is never refused, so that the file still opens. */
public final class LongNames {
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\u2028\\u2029]+");

    private LongNames() {}

    public static String fitted(String name) {
        String line = BREAKS.splitAsStream(name).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
        if (line.length() <= Field.LONGEST_TEXT) {
            return line;
        }
        int end = Field.LONGEST_TEXT - 1;
        return line.substring(0, Character.isLowSurrogate(line.charAt(end)) ? end - 1 : end) + "…";
    }
}

package highground.importers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes a file's name fit to be announced to the players. */
final class Titles {
    private static final String UNTITLED = "Untitled Map";

    /** What a camera, a screenshot or a download is called says nothing of the map. */
    private static final Pattern MACHINE_MADE =
            Pattern.compile("(?i)(?:img|dscn?|pxl|image|scan|screen ?shot)[\\W_]*\\d.*|(?=.*\\d)[\\da-f-]{16,}");

    private static final String NUMBER = "\\d+(?:\\.\\d+)?";
    private static final Pattern SIZES = Pattern.compile("(?i)" + NUMBER + "[\\s-]*(?:ppi|dpi|ppg|pps|px)(?![a-z])"
            + "|" + NUMBER + "(?:\\s*[x×]\\s*" + NUMBER
            + ")+(?:\\s*(?:px|ft|ppi|dpi)(?![a-z])|[\\s@-]+\\d{2,3}(?:[\\s-]*(?:ppi|dpi|px))?(?![\\p{L}\\d]))?"
            + "|\\[\\s*\\d+\\s*]|\\(\\d+\\)");
    private static final Pattern EXPORT_MARKS = Pattern.compile("(?i)(?<![\\p{L}\\d])"
            + "(?:(?:no|with)[\\s-]?grid|gridless|(?:un)?gridded|grid(?=\\W*$)|u?vtt|roll20|(?:hi|high|lo|low)[\\s-]?res"
            + "|[248]k|v\\d+(?:\\.\\d+)*|copy(?=\\W*$)|png|jpe?g|webp)(?![\\p{L}\\d])");
    private static final Pattern WORD_JOINS =
            Pattern.compile("(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})|(?<=\\p{Ll}{3})(?=\\d)");
    private static final Set<String> SMALL_WORDS =
            Set.of("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with");

    private Titles() {}

    static String tidied(String fileName) {
        if (MACHINE_MADE.matcher(fileName).matches()) {
            return UNTITLED;
        }
        String text = SIZES.matcher(fileName.replaceAll("_|%20", " ")).replaceAll(" ");
        if (!fileName.contains(" ")) {
            // Whoever types spaces means a hyphen as one.
            text = WORD_JOINS.matcher(text.replaceAll("[-+]|\\.(?!\\d)", " ")).replaceAll(" ");
        }
        text = EXPORT_MARKS
                .matcher(text)
                .replaceAll(" ")
                .replaceAll("[(\\[][\\s,-]*[)\\]]", " ")
                .replaceAll("(?:\\s+-)+\\s", " - ")
                .replaceAll("^[\\s,.-]+|[\\s,.-]+$", "");
        return text.isEmpty() ? UNTITLED : capitalized(text.split("\\s+"));
    }

    private static String capitalized(String[] words) {
        List<String> title = new ArrayList<>();
        for (int i = 0; i < words.length; i++) {
            String word = words[i];
            boolean inside = i > 0 && i < words.length - 1 && !words[i - 1].equals("-");
            int second = word.offsetByCodePoints(0, 1);
            title.add(
                    inside && SMALL_WORDS.contains(word)
                            ? word
                            : word.substring(0, second).toUpperCase(Locale.ROOT) + word.substring(second));
        }
        return String.join(" ", title);
    }
}

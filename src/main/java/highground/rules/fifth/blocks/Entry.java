package highground.rules.fifth.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One named paragraph of a stat block.
 *
 * @param section the heading above it, in small letters; "traits" above the first
 */
record Entry(String section, String name, String text) {
    private static final int LONGEST = 4000;
    private static final Pattern HEADING = Pattern.compile(
            "(?i)(traits|actions|bonus actions|reactions|legendary actions|mythic actions|lair actions|regional effects):?");
    private static final Pattern NAME = Pattern.compile(
            "((?:\\+\\d )?\\p{Lu}[\\p{L}'-]{0,30}(?: (?:[\\p{Lu}+\\d][\\p{L}\\d'-]{0,30}|of|the|and|or|with|in|to|from|on|a|by|for)){0,6}(?: \\([^()]{1,90}\\))?)(?:\\. ?|: (?=Melee|Ranged))(?=[\\p{Lu}\\d]|$)");
    private static final Pattern ROLLED = Pattern.compile("(Melee|Ranged)\\b|\\w+ Saving Throw:");
    private static final Pattern LAST_OF_HEAD = Pattern.compile("(?i)^(Challenge|CR|Proficiency Bonus|PB)\\b");

    /** The first is nameless, and holds all that stands above the traits. */
    static List<Entry> of(List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        String section = "";
        String name = "";
        StringBuilder text = new StringBuilder();
        boolean mayBegin = false;
        int skip = 0;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            Matcher heading = HEADING.matcher(line);
            String ahead = String.join(" ", lines.subList(at, Math.min(lines.size(), at + 3)));
            Matcher named = NAME.matcher(ahead);
            boolean begins = skip <= 0
                    && named.lookingAt()
                    && !named.group(1).equals("Hit")
                    && (mayBegin
                            || ROLLED.matcher(ahead)
                                    .region(named.end(), ahead.length())
                                    .lookingAt())
                    && (named.group(1).length() <= line.length()
                            || line.contains("(")
                            || ahead.charAt(line.length() + 1) == '(')
                    && !HEADING.matcher(line).matches();
            if (heading.matches() || begins) {
                entries.add(new Entry(section, name, text.toString().strip()));
                section = begins
                        ? (section.isEmpty() ? "traits" : section)
                        : heading.group(1).toLowerCase(Locale.ROOT);
                name = begins ? named.group(1) : "";
                skip = begins ? named.end() : line.length();
                text.setLength(0);
            }
            if (skip < line.length() && text.length() < LONGEST) {
                text.append(line, Math.max(0, skip), Math.min(line.length(), Math.max(0, skip) + LONGEST))
                        .append(' ');
            }
            skip = Math.max(0, skip - line.length() - 1);
            mayBegin = heading.matches()
                    || (section.isEmpty()
                            ? mayBegin || LAST_OF_HEAD.matcher(line).find()
                            : line.endsWith(".")
                                    || line.endsWith(")")
                                    || (text.indexOf("Day") >= 0 && !line.endsWith(",")));
        }
        entries.add(new Entry(section, name, text.toString().strip()));
        return entries;
    }

    /** Without what only says how often it can be used. */
    String plainName() {
        return name.replaceFirst("(?i) \\([^()]*(recharge|/day|/turn|costs)[^()]*\\)", "");
    }

    Optional<MatchResult> find(Pattern pattern) {
        return pattern.matcher(text).results().findFirst();
    }
}

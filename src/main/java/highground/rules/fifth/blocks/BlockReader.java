package highground.rules.fifth.blocks;

import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.StatBlocks;
import highground.forms.Field;
import highground.forms.Values;
import highground.rules.fifth.sheet.Ability;
import highground.rules.fifth.sheet.Damage;
import highground.rules.fifth.sheet.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns one stat block into a figure. What it does not understand stays on the sheet as text, and is named. */
final class BlockReader {
    private static final String LABELS =
            "Saving Throws|Skills|(?:Damage |Condition )?(?:Vulnerabilities|Resistances?|Immunities)|Senses|Languages|Challenge|CR|Gear|STR|Str|MOD|$";
    private static final Pattern SIZE = Pattern.compile("(?i)^(Tiny|Small|Medium|Large|Huge|Gargantuan)\\b");
    private static final Pattern ARMOR =
            Pattern.compile("(?i)\\b(?:Armou?r Class|AC):? ?(\\d{1,2})( \\(\\d+ |[^A-Z]{0,40}, \\d+ )?");
    private static final Pattern LIFE = Pattern.compile("(?i)\\b(?:Hit Points|HP):? ?(\\d{1,4})");
    private static final Pattern SPEEDS = Pattern.compile("\\b(?i:Speed):? ?(.{0,200}?)(?=" + LABELS + ")");
    private static final Pattern SPEED =
            Pattern.compile("(?i)(?:(fly|climb|swim|burrow|walk) )?(\\d{1,3}) ?(?:ft|feet|')");
    private static final Pattern INITIATIVE = Pattern.compile("(?i)\\bInitiative:? ?([+-]\\d{1,2})");
    private static final Pattern SCORE = Pattern.compile(
            "(?i)\\b(STR|DEX|CON|INT|WIS|CHA) ?(\\d{1,2})\\b(?: \\(?[+-]?\\d{1,2}\\)?(?: ([+-]?\\d{1,2})\\b)?)?");
    private static final Pattern SCORES =
            Pattern.compile("(?i)\\bWIS CHA " + "(\\d{1,2})(?: ?\\( ?[+-]?\\d{1,2} ?\\))? ?".repeat(6));
    private static final Pattern SAVES = Pattern.compile("Saving Throws:?((?: [A-Za-z]{3,12} [+-] ?\\d{1,2},?){1,6})");
    private static final Pattern SAVE = Pattern.compile("([A-Za-z]+) ([+-]) ?(\\d+)");
    private static final Pattern DEFENSES = Pattern.compile(
            "(?<!Condition )(Vulnerabilit|Resistance|Immunit)(?:ies|s)?:? (.{0,300}?)(?=" + LABELS + ")");
    private static final Pattern DARKVISION = Pattern.compile("(?i)\\bdarkvision (\\d{1,3})");
    private static final Pattern CHALLENGE = Pattern.compile("\\b(?:Challenge(?: Rating)?|CR):? ?(\\d{1,2}(?:/\\d)?)");
    private static final Pattern PROFICIENCY = Pattern.compile("\\b(?:PB|Proficiency Bonus):? ?\\+(\\d)");

    private final String name;
    private final List<String> lines;
    private final List<Entry> entries;
    private final Entry head;
    private final Map<String, Object> sheet = new HashMap<>();
    private final List<String> leftOut = new ArrayList<>();

    BlockReader(String name, List<String> lines) {
        this.name = name;
        this.lines = lines;
        entries = Entry.of(lines);
        head = entries.getFirst();
    }

    StatBlocks.Creature creature() {
        if (name.isEmpty()) {
            leftOut.add("It has no name above it.");
        }
        String size = head.find(SIZE)
                .map(found -> found.group(1).toLowerCase(Locale.ROOT))
                .orElse("");
        if (size.isEmpty()) {
            leftOut.add("Its size is missing, and taken to be Medium.");
        } else if (size.equals("tiny") || size.equals("small")) {
            sheet.put(size, true);
        }
        required("ac", ARMOR, 40, "Its armor class is missing, and taken to be 10.");
        required("hp", LIFE, 9999, "Its hit points are missing.");
        head.find(ARMOR)
                .filter(found -> found.group(2) != null)
                .ifPresent(_ -> leftOut.add("Of its armor classes, the first counts."));
        readSpeeds();
        readAbilities();
        readDefenses();
        head.find(DARKVISION).ifPresent(found -> sheet.put("darkvision", number(found, 1)));
        head.find(CHALLENGE).ifPresent(found -> {
            sheet.put(Sheet.CHALLENGE, found.group(1));
            sheet.put("proficiency", found.group(1).contains("/") ? 2 : Math.clamp((number(found, 1) + 7) / 4, 2, 9));
        });
        head.find(PROFICIENCY).ifPresent(found -> sheet.put("proficiency", number(found, 1)));
        new ActionReader(sheet, leftOut).read(entries.subList(1, entries.size()));
        String title = name.isEmpty() ? "Monster" : name.substring(0, Math.min(name.length(), Field.LONGEST_TEXT));
        int cells = 2 + List.of("large", "huge", "gargantuan").indexOf(size);
        return new StatBlocks.Creature(
                new Profile(title, Side.FOES, cells, "", new Values(sheet)),
                name + "\n" + String.join("\n", lines),
                List.copyOf(leftOut));
    }

    static int number(MatchResult found, int group) {
        return Integer.parseInt(found.group(group));
    }

    private void required(String key, Pattern pattern, int most, String missing) {
        head.find(pattern)
                .map(found -> number(found, 1))
                .filter(value -> value <= most)
                .ifPresentOrElse(value -> sheet.put(key, value), () -> leftOut.add(missing));
    }

    /** A shapechanger lists more speeds, and the first of each kind counts. */
    private void readSpeeds() {
        List<MatchResult> speeds = head.find(SPEEDS)
                .map(found -> SPEED.matcher(found.group(1)).results().toList())
                .orElse(List.of());
        for (MatchResult speed : speeds) {
            String kind = speed.group(1) == null ? "walk" : speed.group(1).toLowerCase(Locale.ROOT);
            if (kind.equals("burrow")) {
                leftOut.add("Its burrowing is left to you.");
            } else {
                sheet.putIfAbsent(kind.equals("walk") ? "speed" : kind, number(speed, 2));
            }
        }
        if (speeds.isEmpty()) {
            leftOut.add("Its speed is missing, and taken to be that of a person.");
        } else {
            sheet.putIfAbsent("speed", 0);
        }
    }

    private void readAbilities() {
        Map<String, Object> scores = new HashMap<>();
        Map<String, Object> saves = new HashMap<>();
        head.find(SCORES)
                .ifPresentOrElse(
                        row -> Stream.of(Ability.values())
                                .forEach(ability ->
                                        scores.put(ability.key(), Math.min(40, number(row, 1 + ability.ordinal())))),
                        () -> SCORE.matcher(head.text()).results().forEach(found -> {
                            String key = found.group(1).toLowerCase(Locale.ROOT);
                            scores.putIfAbsent(key, Math.min(40, number(found, 2)));
                            if (found.group(3) != null && number(found, 3) != Math.floorDiv(number(found, 2) - 10, 2)) {
                                saves.put(key, Math.clamp(number(found, 3), -40, 40));
                            }
                        }));
        head.find(SAVES)
                .ifPresent(list -> SAVE.matcher(list.group(1))
                        .results()
                        .forEach(found -> Ability.named(found.group(1))
                                .ifPresent(ability -> saves.put(
                                        ability.key(),
                                        Math.clamp(Integer.parseInt(found.group(2) + found.group(3)), -40, 40)))));
        if (scores.size() < Ability.values().length) {
            leftOut.add("Some of its abilities are missing, and taken to be 10.");
        }
        sheet.put(Sheet.ABILITIES, new Values(scores));
        if (!saves.isEmpty()) {
            sheet.put(Sheet.SAVES, new Values(saves));
        }
        sheet.put(
                "initiative",
                head.find(INITIATIVE)
                        .map(found -> Math.clamp(number(found, 1), -20, 40))
                        .orElseGet(() -> new Sheet(new Values(sheet)).modifier(Ability.DEX)));
    }

    private void readDefenses() {
        DEFENSES.matcher(head.text()).results().forEach(found -> {
            String key = found.group(1).startsWith("V")
                    ? "vulnerable"
                    : found.group(1).startsWith("R") ? "resistant" : "immune";
            List<String> words = List.of(found.group(2).toLowerCase(Locale.ROOT).split("\\W+", -1));
            List<String> types = Damage.TYPES.stream().filter(words::contains).toList();
            if (!types.isEmpty()) {
                sheet.put(key, types);
            }
            if (words.contains("from")) {
                leftOut.add("It is " + key + " whatever the weapon: “"
                        + found.group(2).replaceFirst("[ .]+$", "") + "” is left to you.");
            }
        });
    }
}

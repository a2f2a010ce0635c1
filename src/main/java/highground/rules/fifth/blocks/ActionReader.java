package highground.rules.fifth.blocks;

import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.fifth.sheet.Ability;
import highground.rules.fifth.sheet.Damage;
import highground.rules.fifth.sheet.Sheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a block's named paragraphs: attacks, saves, and the multiattack. */
final class ActionReader {
    private static final String FEET = "[- ]?(?:foot|feet|ft\\.?)";
    private static final String HARM =
            "(?:\\d{1,3} ?\\( ?(\\d{1,2}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?) ?\\)|(\\d{1,2}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?|\\d{1,3})) (?:([A-Za-z]{4,11})(?:,? (?:or )?[A-Za-z]{4,11}){0,5}? )?damage";
    private static final Pattern ATTACK = Pattern.compile(
            "(?i)(?:Melee|Ranged)(?: or Ranged)?(?: Weapon| Spell)? Attack(?: Roll)? ?:? ?([+-]) ?(\\d{1,2})");
    private static final Pattern REACH = Pattern.compile("(?i)\\breach (\\d{1,3})");
    private static final Pattern RANGE =
            Pattern.compile("(?i)\\branged? (\\d{1,4})(?:" + FEET + ")?(?: ?/ ?(\\d{1,4}))?");
    private static final Pattern HIT = Pattern.compile("(?i)\\bHit ?: ?");
    private static final Pattern DAMAGE = Pattern.compile("(?i)\\b" + HARM);
    private static final Pattern PLUS = Pattern.compile("(?i),? (?:plus|and) " + HARM + "(?! if)");
    private static final Pattern SAVE =
            Pattern.compile("(?i)DC (\\d{1,2}) (\\w+) saving throw|(\\w+) Saving Throw ?: DC (\\d{1,2})");
    private static final Pattern AREA = Pattern.compile(
            "(?i)(\\d{1,3})" + FEET + "[- ]?(?:long,? \\d{1,2}" + FEET + "[- ]?wide |radius,? (?:\\d{1,3}" + FEET
                    + "[- ]?(?:high|tall) )?)?(cone|line|cube|sphere|cylinder|emanation|radius)");
    private static final Pattern LINE = Pattern.compile("(?i)\\bline (?:of \\w+ )?that is (\\d{1,3})" + FEET + " long");
    private static final Pattern WITHIN = Pattern.compile("(?i)\\bwithin (\\d{1,4})" + FEET);
    private static final Pattern ON_CONDITION = Pattern.compile(
            "(?i)that has the|that is willing|grappled by|swallow|engulf|in (its|the \\w+'s) space|whose space|prone creature|grappling");
    private static final Pattern RECHARGE = Pattern.compile("(?i)recharge (\\d)|(\\d)/day|recharges after");
    private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six", "seven", "eight");
    private static final String COUNT = "\\b(" + String.join("|", NUMBERS) + "|[1-9])";
    private static final Pattern IN_ALL = Pattern.compile("makes " + COUNT + "[\\w ]{0,30} attacks?");
    private static final Pattern OTHERWISE = Pattern.compile("\\. |;|,? or (?:it )?(?:makes|uses)|,? or " + COUNT);

    private final Map<String, Object> sheet;
    private final List<String> leftOut;
    private final List<Values> attacks = new ArrayList<>();
    private final List<Values> powers = new ArrayList<>();
    private final List<String> traits = new ArrayList<>();
    private final Set<String> ignored = new LinkedHashSet<>();

    ActionReader(Map<String, Object> sheet, List<String> leftOut) {
        this.sheet = sheet;
        this.leftOut = leftOut;
    }

    void read(List<Entry> entries) {
        Optional<Entry> multiattack = Optional.empty();
        String breaths = "";
        for (Entry entry : entries.stream()
                .filter(each -> !each.name().isEmpty())
                .limit(80)
                .toList()) {
            boolean own = List.of("traits", "actions", "bonus actions").contains(entry.section());
            if (own && entry.name().startsWith("Multiattack")) {
                multiattack = multiattack.or(() -> Optional.of(entry));
            } else if (entry.name().startsWith("Breath Weapons")
                    && entry.find(SAVE).isEmpty()) {
                breaths = entry.name();
            } else if (!own) {
                keepAsText(entry, entry.section(), "Its " + entry.section() + " are left to you.");
            } else if (!readAttack(entry)
                    && (entry.section().equals("traits")
                            || !readPower(entry, entry.name().endsWith("Breath") ? breaths : entry.name()))) {
                keepAsText(
                        entry,
                        entry.name().contains("Spellcasting") ? "spells" : entry.plainName(),
                        entry.plainName() + " is left to you.");
            }
        }
        if (attacks.isEmpty() && powers.isEmpty()) {
            leftOut.add("No attack was found.");
        }
        multiattack.ifPresent(this::readMultiattack);
        if (!attacks.isEmpty()
                && attacks.stream().anyMatch(attack -> !attack.has("reach"))
                && new Sheet(new Values(sheet)).modifier(Ability.DEX)
                        > new Sheet(new Values(sheet)).modifier(Ability.STR)) {
            sheet.put("temper", "shooter");
        }
        Map.of(Sheet.ATTACKS, attacks, Sheet.POWERS, powers, Sheet.TRAITS, traits, Sheet.IGNORED, ignored)
                .forEach((key, list) -> {
                    if (!list.isEmpty()) {
                        sheet.put(key, list);
                    }
                });
    }

    private void keepAsText(Entry entry, String word, String sentence) {
        traits.add(entry.name() + ". " + entry.text());
        if (ignored.add(word)) {
            leftOut.add(sentence);
        }
    }

    private boolean readAttack(Entry entry) {
        Optional<MatchResult> roll = entry.find(ATTACK).filter(found -> found.start() < 12);
        if (roll.isEmpty() || attacks.size() == 24) {
            return false;
        }
        String text = entry.text();
        int hit = entry.find(HIT).map(MatchResult::end).orElse(text.length());
        Entry before = new Entry("", "", text.substring(0, hit));
        Map<String, Object> attack = new HashMap<>(Map.of(
                "name",
                entry.plainName(),
                "bonus",
                Math.clamp(Integer.parseInt(roll.get().group(1) + roll.get().group(2)), -40, 40)));
        before.find(REACH).ifPresent(found -> attack.put("reach", BlockReader.number(found, 1)));
        before.find(RANGE)
                .ifPresent(found -> attack.put(
                        "range",
                        List.of(
                                BlockReader.number(found, 1),
                                BlockReader.number(found, found.group(2) == null ? 1 : 2))));
        Matcher first = DAMAGE.matcher(text).region(hit, text.length());
        int understood = first.lookingAt() ? readDamage(first, text, attack) : hit;
        if (!attack.containsKey("reach") && !attack.containsKey("range")) {
            leftOut.add(entry.plainName() + " states no reach, and is taken for a blow at a neighbor.");
        }
        attacks.add(new Values(attack));
        if (text.substring(understood).strip().length() > 1
                || !entry.plainName().equals(entry.name())) {
            keepAsText(
                    entry,
                    entry.plainName() + "’s other effects",
                    "Of " + entry.plainName() + ", all but the roll"
                            + (attack.containsKey("damage") ? " and the damage" : "") + " is left to you.");
        }
        return true;
    }

    /** Gives the place where the damage ends. */
    private static int readDamage(MatchResult first, String text, Map<String, Object> row) {
        List<String> parts = new ArrayList<>(List.of(part(first)));
        int end = first.end();
        for (Matcher more = PLUS.matcher(text);
                parts.size() < 5 && more.region(end, text.length()).lookingAt();
                end = more.end()) {
            parts.add(part(more));
        }
        String damage = String.join(" + ", parts);
        if (Refusal.of(() -> Damage.parse(damage)).isPresent()) {
            return first.start();
        }
        row.put("damage", damage);
        return end;
    }

    private static String part(MatchResult found) {
        String dice = found.group(found.group(1) == null ? 2 : 1).replace(" ", "");
        String words = found.group().toLowerCase(Locale.ROOT);
        return Damage.TYPES.stream()
                .filter(words::contains)
                .min(Comparator.comparingInt(words::indexOf))
                .map(type -> dice + " " + type)
                .orElse(dice);
    }

    /** Only a save against damage that can be used on anyone. The limit is the name that says how often. */
    private boolean readPower(Entry entry, String limit) {
        Optional<MatchResult> save = entry.find(SAVE);
        Optional<Ability> ability = save.flatMap(found -> Ability.named(found.group(found.group(2) == null ? 3 : 2)));
        Optional<MatchResult> damage = entry.find(DAMAGE);
        if (save.isEmpty()
                || ability.isEmpty()
                || damage.isEmpty()
                || powers.size() == 40
                || ON_CONDITION
                        .matcher(entry.text())
                        .region(0, damage.get().start())
                        .find()) {
            return false;
        }
        Map<String, Object> power = new HashMap<>(Map.of(
                "name",
                entry.plainName(),
                "save",
                ability.get().key(),
                "dc",
                Math.clamp(BlockReader.number(save.get(), save.get().group(1) == null ? 4 : 1), 1, 40)));
        int understood = readDamage(damage.get(), entry.text(), power);
        readArea(entry, power);
        if (!power.containsKey("damage") || (!power.containsKey("range") && !power.containsKey("area"))) {
            return false;
        }
        String rest = entry.text().substring(understood).toLowerCase(Locale.ROOT);
        if (rest.contains("half")) {
            power.put("half", true);
        }
        if (entry.section().equals("bonus actions")) {
            power.put("bonusAction", true);
        }
        RECHARGE.matcher(limit)
                .results()
                .findFirst()
                .ifPresent(found -> power.put(
                        found.group(1) == null ? "uses" : "recharge",
                        found.group(1) != null
                                ? Math.min(6, BlockReader.number(found, 1))
                                : found.group(2) != null ? BlockReader.number(found, 2) : 1));
        powers.add(new Values(power));
        if (rest.replaceAll(
                                "on a (failed save|failure|success(ful \\w+)?)|(or|and) half as much( damage)?|success: half damage( only)?|\\W",
                                "")
                        .length()
                > 3) {
            keepAsText(
                    entry,
                    entry.plainName() + "’s other effects",
                    "Of " + entry.plainName() + ", all but the save and the damage is left to you.");
        }
        return true;
    }

    private static void readArea(Entry entry, Map<String, Object> power) {
        Optional<Integer> within = entry.find(WITHIN).map(found -> BlockReader.number(found, 1));
        Optional<MatchResult> area = entry.find(AREA);
        Optional<MatchResult> line = entry.find(LINE);
        if (area.isPresent() || line.isPresent()) {
            String shape =
                    area.map(found -> found.group(2).toLowerCase(Locale.ROOT)).orElse("line");
            power.put("area", List.of("cone", "line", "cube").contains(shape) ? shape : "sphere");
            power.put("feet", BlockReader.number(area.or(() -> line).orElseThrow(), 1));
            within.filter(_ -> !List.of("cone", "line", "emanation").contains(shape))
                    .ifPresent(range -> power.put("range", range));
        } else {
            within.ifPresent(feet -> power.putAll(
                    entry.text().toLowerCase(Locale.ROOT).contains("each creature")
                            ? Map.of("area", "sphere", "feet", feet)
                            : Map.of("range", feet)));
        }
    }

    private void readMultiattack(Entry entry) {
        String all = entry.text().toLowerCase(Locale.ROOT);
        String from = all.substring(Math.max(0, all.indexOf("makes")));
        Optional<MatchResult> cut = OTHERWISE.matcher(from).results().findFirst();
        String first = cut.map(found -> from.substring(0, found.start())).orElse(from);
        SortedMap<Integer, List<String>> named = new TreeMap<>();
        for (Values attack : attacks) {
            String name = attack.text("name", "");
            String stem = name.toLowerCase(Locale.ROOT).replaceFirst("s?( \\(.*)?$", "");
            Pattern.compile(COUNT + " (?:(?:melee |ranged )?(?:attacks? )?with (?:its|his|her|their|an?) )?"
                            + Pattern.quote(stem))
                    .matcher(first)
                    .results()
                    .findFirst()
                    .ifPresent(found ->
                            named.putIfAbsent(found.start(), Collections.nCopies(count(found.group(1)), name)));
        }
        List<String> sequence =
                named.values().stream().flatMap(List::stream).limit(20).toList();
        int total = Math.max(
                sequence.size(),
                IN_ALL.matcher(first)
                        .results()
                        .findFirst()
                        .map(found -> count(found.group(1)))
                        .orElse(0));
        if (total > 1) {
            sheet.put("attacksPerAction", total);
        }
        if (total > 1 && sequence.size() == total) {
            sheet.put(Sheet.MULTIATTACK, sequence);
        }
        if (total == 0 || cut.isPresent() || all.contains(" use") || all.contains("replace")) {
            keepAsText(
                    entry,
                    "Multiattack’s choices",
                    total == 0
                            ? "Multiattack has no fixed number, so it makes one attack until you set more."
                            : "Multiattack is read as " + Phrases.count(total, "attack")
                                    + ", and its choices are left to you.");
        }
    }

    private static int count(String word) {
        return NUMBERS.contains(word) ? NUMBERS.indexOf(word) + 1 : Integer.parseInt(word);
    }
}

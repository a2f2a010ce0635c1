package highground.rules.fifth.blocks;

import highground.combat.game.StatBlocks;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.fifth.sheet.Sheet;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the stat blocks in a text, whatever markup it has and wherever its lines were broken. */
public final class BlockSplitter implements StatBlocks {
    private static final Pattern SIZE = Pattern.compile("(?i)^(Tiny|Small|Medium|Large|Huge|Gargantuan)\\b");
    private static final Pattern SIZE_AND_KIND = Pattern.compile(
            "(?i)^(Tiny|Small|Medium|Large|Huge|Gargantuan)( or \\w+)? (aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead|swarm)\\b");
    private static final Pattern ARMOR = Pattern.compile("(?i)^(Armou?r Class|AC)\\b:? ?(\\d+(?![\\d;,])|$)");
    private static final Pattern LIFE = Pattern.compile("(?i)\\b(Hit Points|HP)\\b:? ?(\\d|$)");
    private static final Pattern SPEED = Pattern.compile("(?i)\\bSpeed\\b:? ?(\\d|$)");
    private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][^<>]{0,200}>");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{0,80})]\\([^()]{0,200}\\)");
    private static final Pattern MARKUP = Pattern.compile("[*_\\u00ad\\ufeff\\u200b\\\\]");
    private static final Pattern SPACE = Pattern.compile("(?:[\\h|]|&nbsp;|&emsp;)++");
    private static final Pattern MARGIN = Pattern.compile("^[ >#•]++|^- | $");
    private static final Pattern RULE = Pattern.compile("[-: ]*+");

    @Override
    public List<Creature> read(String text) {
        Refusal.unless(
                text.length() <= LONGEST, "That is more than " + (LONGEST >> 20) + " MB of text. Open it in parts.");
        List<String> lines = plainLines(text);
        List<Integer> names = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            int name = nameFor(lines, at);
            if (name >= -1 && (names.isEmpty() || name > names.getLast() + 2)) {
                names.add(name);
                at += 3;
            }
        }
        Refusal.unless(
                !names.isEmpty(),
                "That is no stat block: it has no line with an armor class or hit points. Copy one from its name to its last action.");
        Refusal.unless(names.size() <= MOST, "That is more than " + MOST + " creatures. Open it in parts.");
        names.add(lines.size());
        return IntStream.range(1, names.size())
                .mapToObj(i -> {
                    int name = names.get(i - 1);
                    return new BlockReader(name < 0 ? "" : lines.get(name), lines.subList(name + 1, names.get(i)))
                            .creature();
                })
                .toList();
    }

    @Override
    public String challenge(Values sheet) {
        return sheet.text(Sheet.CHALLENGE, "");
    }

    /** If a block's numbers begin on this line: the line of its name, which is -1 above the first. Else less than that. */
    private static int nameFor(List<String> lines, int at) {
        boolean armor = ARMOR.matcher(lines.get(at)).find();
        if (!armor && !LIFE.matcher(lines.get(at)).lookingAt()) {
            return -2;
        }
        for (int size = at - 1; size >= Math.max(0, at - 4); size--) {
            if (SIZE_AND_KIND.matcher(lines.get(size)).find()) {
                return size - 1;
            }
        }
        if (at > 0
                && SIZE.matcher(lines.get(at - 1)).find()
                && lines.get(at - 1).contains(",")) {
            return at - 2;
        }
        // A web or a rope has an armor class and hit points too, but no speed.
        String next = String.join(" ", lines.subList(at, Math.min(lines.size(), at + 6)));
        return (SPEED.matcher(next).find() && LIFE.matcher(next).find()) || (armor && at <= 1) ? at - 1 : -2;
    }

    private static List<String> plainLines(String text) {
        List<String> lines = new ArrayList<>();
        String bare = TAG.matcher(text.replaceAll("(?i)<br ?/?>", "\n"))
                .replaceAll(" ")
                .replaceAll("[−–—‑]", "-")
                .replace('’', '\'');
        MARKUP.matcher(LINK.matcher(bare).replaceAll("$1"))
                .replaceAll("")
                .lines()
                .forEach(raw -> {
                    String line = MARGIN.matcher(SPACE.matcher(Normalizer.normalize(raw, Normalizer.Form.NFKC))
                                    .replaceAll(" "))
                            .replaceAll("");
                    String last = lines.isEmpty() ? "" : lines.getLast();
                    if (RULE.matcher(line).matches()) {
                        return;
                    }
                    if (last.length() > 1
                            && last.length() < 400
                            && last.endsWith("-")
                            && Character.isLetterOrDigit(last.charAt(last.length() - 2))) {
                        boolean oneWord = Character.isLetter(last.charAt(last.length() - 2))
                                && Character.isLowerCase(line.charAt(0))
                                && !last.endsWith("foot-");
                        lines.set(lines.size() - 1, (oneWord ? last.substring(0, last.length() - 1) : last) + line);
                    } else {
                        lines.add(line);
                    }
                });
        return lines;
    }
}

package highground.rules.fifth.sheet;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.dice.DiceTerm;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.DiceExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Dice and numbers of one or more types: "2d6+3 piercing + 1d6 fire" (F17). */
public record Damage(List<Part> parts) {
    public static final Damage NONE = new Damage(List.of());
    public static final List<String> TYPES = List.of(
            "acid",
            "bludgeoning",
            "cold",
            "fire",
            "force",
            "lightning",
            "necrotic",
            "piercing",
            "poison",
            "psychic",
            "radiant",
            "slashing",
            "thunder");

    private static final Pattern TYPE = Pattern.compile("\\p{L}{3,}");

    /** A suggested turn asks for a weapon's damage at every place that it weighs. */
    private static final LoadingCache<String, Damage> PARSED =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(1000).build(Damage::read);

    /** Its type may be empty. */
    public record Part(DiceExpression dice, String type) {}

    /** What one part came to. */
    public record Rolled(int amount, String type) {}

    public static Damage parse(String text) {
        return PARSED.get(text);
    }

    private static Damage read(String text) {
        String plain = text.toLowerCase(Locale.ROOT)
                .replaceAll("\\b(plus|and)\\b|,", "+")
                .replace("damage", "");
        List<Part> parts = new ArrayList<>();
        int from = 0;
        for (Matcher type = TYPE.matcher(plain); type.find(); from = type.end()) {
            String dice = plain.substring(from, type.start());
            Refusal.unless(!dice.isBlank(), "“" + text + "” is not damage. Write it like 2d6+3 piercing + 1d6 fire.");
            parts.add(new Part(DiceExpression.parse(dice), type.group()));
        }
        if (!plain.substring(from).isBlank()) {
            parts.add(new Part(DiceExpression.parse(plain.substring(from)), ""));
        }
        return new Damage(List.copyOf(parts));
    }

    public boolean isNone() {
        return parts.isEmpty();
    }

    /** What names no type is of this one's first. */
    public Damage plus(Damage extra) {
        String usual = isNone() ? "" : parts.getFirst().type;
        return new Damage(Stream.concat(
                        parts.stream(),
                        extra.parts.stream().map(part -> part.type.isEmpty() ? new Part(part.dice, usual) : part))
                .toList());
    }

    /** A critical hit rolls the dice twice. */
    public List<Rolled> roll(Play play, Figure who, String purpose, boolean critical) {
        int times = critical ? 2 : 1;
        return parts.stream()
                .map(part -> new Rolled(
                        Math.max(0, part.dice.total(dice -> {
                            DiceTerm all = new DiceTerm(
                                    times * dice.count(), dice.sides(), times * dice.kept(), dice.lowest());
                            return play.roll(who, all, purpose + ", " + all, () -> "", who.inParty());
                        })),
                        part.type))
                .toList();
    }

    public double average(Sheet target) {
        double sum = 0;
        for (Part part : parts) {
            sum += Math.max(0, part.dice.average()) * target.taken(new Rolled(2, part.type)) / 2;
        }
        return sum;
    }

    public double average() {
        return average(new Sheet(Values.NONE));
    }

    @Override
    public String toString() {
        return parts.stream().map(part -> (part.dice + " " + part.type).strip()).collect(Collectors.joining(" + "));
    }
}

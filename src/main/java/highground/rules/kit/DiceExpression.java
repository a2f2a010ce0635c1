package highground.rules.kit;

import highground.dice.DiceTerm;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Dice and numbers that are added up, as people write them: "2d6+3", "4d6kh3", "d% - 1d4". */
public record DiceExpression(List<Signed> terms, int constant) {
    public static final int MOST_DICE = 100;
    public static final int MOST_SIDES = 1000;

    private static final Pattern PART = Pattern.compile("([+-]?)(?:(\\d*)[dw](\\d+|%)(?:k([hl]?)(\\d*))?|(\\d+))");

    /** Its sign is 1 or −1. */
    public record Signed(int sign, DiceTerm dice) {}

    /** Refuses what is no such sum, or an absurd one. */
    public static DiceExpression parse(String text) {
        String wrong = "“" + text.strip() + "” is not dice. Write them like 2d6+3, 4d6kh3 or d%.";
        Refusal.unless(!Pattern.compile("\\d\\h+\\d").matcher(text).find(), wrong);
        String plain = text.toLowerCase(Locale.ROOT).replaceAll("\\h", "").replaceAll("[−–]", "-");
        Refusal.unless(!plain.isEmpty(), "Tap a die, or type some, such as 2d6+3.");
        List<Signed> terms = new ArrayList<>();
        int constant = 0;
        Matcher part = PART.matcher(plain);
        for (int at = 0; at < plain.length(); at = part.end()) {
            Refusal.unless(
                    part.region(at, plain.length()).lookingAt()
                            && (at == 0 || !part.group(1).isEmpty()),
                    wrong);
            int sign = part.group(1).equals("-") ? -1 : 1;
            if (part.group(6) != null) {
                constant += sign * number(part.group(6), 0, 100_000, "A number can be at most 100,000.");
            } else {
                terms.add(new Signed(sign, term(part)));
            }
        }
        Refusal.unless(
                terms.stream().mapToInt(term -> term.dice.count()).sum() <= MOST_DICE,
                "Roll 1 to " + MOST_DICE + " dice at once.");
        return new DiceExpression(List.copyOf(terms), constant);
    }

    private static DiceTerm term(Matcher part) {
        int count = number(part.group(2), 1, MOST_DICE, "Roll 1 to " + MOST_DICE + " dice at once.");
        int sides =
                part.group(3).equals("%") ? 100 : number(part.group(3), 1, MOST_SIDES, "A die has 1 to 1,000 faces.");
        int kept = part.group(5) == null
                ? count
                : number(part.group(5), 1, count, "Of " + count + " dice, keep 1 to " + count + ".");
        return new DiceTerm(count, sides, kept, "l".equals(part.group(4)));
    }

    /** No digits mean 1. */
    private static int number(String digits, int least, int most, String refusal) {
        int number = digits.isEmpty() ? 1 : digits.length() > 7 ? Integer.MAX_VALUE : Integer.parseInt(digits);
        Refusal.unless(number >= least && number <= most, refusal);
        return number;
    }

    /** Takes what gives the total of each term. */
    public int total(ToIntFunction<DiceTerm> roll) {
        return constant
                + terms.stream()
                        .mapToInt(term -> term.sign * roll.applyAsInt(term.dice))
                        .sum();
    }

    /** Dice that are dropped are left out as if they were average. */
    public double average() {
        double sum = constant;
        for (Signed term : terms) {
            sum += term.sign * term.dice.kept() * (term.dice.sides() + 1) / 2.0;
        }
        return sum;
    }

    @Override
    public String toString() {
        String all = terms.stream()
                        .map(term -> (term.sign < 0 ? "-" : "+") + term.dice)
                        .collect(Collectors.joining())
                + (constant != 0 || terms.isEmpty() ? (constant < 0 ? "" : "+") + constant : "");
        return all.startsWith("+") ? all.substring(1) : all;
    }
}

package highground.dice;

import java.util.Comparator;
import java.util.List;

/**
 * Dice of one kind that are rolled together and added up: "2d6", "4d6kh3".
 *
 * @param kept how many of them count
 * @param lowest whether the lowest are kept, and not the highest
 */
public record DiceTerm(int count, int sides, int kept, boolean lowest) {
    public static final DiceTerm D20 = of(1, 20);

    public static DiceTerm of(int count, int sides) {
        return new DiceTerm(count, sides, count, false);
    }

    public int most() {
        return kept * sides;
    }

    public int total(List<Integer> faces) {
        return faces.stream()
                .sorted(lowest ? Comparator.naturalOrder() : Comparator.reverseOrder())
                .limit(kept)
                .mapToInt(Integer::intValue)
                .sum();
    }

    @Override
    public String toString() {
        return count + "d" + sides + (kept == count ? "" : (lowest ? "kl" : "kh") + kept);
    }
}

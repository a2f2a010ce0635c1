package highground.tactics;

import highground.combat.figure.Side;
import highground.geometry.Cell;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What some fights came to. It only counts, so the order in which they end cannot matter.
 *
 * @param wins by side
 * @param lengths how many fights took each number of rounds
 * @param down by id, the fights at whose end the figure was out
 * @param blows how many hits landed on each cell
 */
public record RatingResult(
        int fights,
        Map<Side, Integer> wins,
        Map<Integer, Integer> lengths,
        Map<String, Integer> down,
        Map<Cell, Integer> blows) {
    public static final RatingResult NONE = new RatingResult(0, Map.of(), Map.of(), Map.of(), Map.of());

    RatingResult plus(SimulatedFight.Result fight) {
        return new RatingResult(
                fights + 1,
                counting(wins, fight.winner().stream().toList()),
                counting(lengths, List.of(fight.rounds())),
                counting(down, fight.down()),
                counting(blows, fight.blows()));
    }

    private static <K> Map<K, Integer> counting(Map<K, Integer> counts, Collection<K> more) {
        Map<K, Integer> next = new HashMap<>(counts);
        more.forEach(key -> next.merge(key, 1, Integer::sum));
        return Collections.unmodifiableMap(next);
    }

    public double chance(Side side) {
        return share(wins.getOrDefault(side, 0));
    }

    public double undecided() {
        return share(fights - wins.values().stream().mapToInt(Integer::intValue).sum());
    }

    public double downShare(String id) {
        return share(down.getOrDefault(id, 0));
    }

    private double share(int count) {
        return fights == 0 ? 0 : (double) count / fights;
    }

    /** Half of the 95% interval round a chance, after Agresti and Coull, which stays honest near 0 and 1. */
    public double margin(Side side) {
        double chance = (wins.getOrDefault(side, 0) + 2.0) / (fights + 4);
        return 1.96 * Math.sqrt(chance * (1 - chance) / (fights + 4));
    }

    /** The rounds within which this share of the fights had ended. */
    public int rounds(double share) {
        int counted = 0;
        for (Map.Entry<Integer, Integer> length : new TreeMap<>(lengths).entrySet()) {
            counted += length.getValue();
            if (counted >= share * fights) {
                return length.getKey();
            }
        }
        return 0;
    }

    /** For that side, in a word. */
    public String verdict(Side side) {
        double chance = chance(side) / Math.max(1e-9, 1 - undecided());
        return undecided() > 0.5
                ? "Stalemate"
                : chance >= 0.97
                        ? "Easy"
                        : chance >= 0.85 ? "Fair" : chance >= 0.6 ? "Hard" : chance >= 0.25 ? "Deadly" : "Massacre";
    }
}

package highground.combat.game;

import java.util.List;
import java.util.Optional;

/**
 * The turn order.
 *
 * @param fighting whether a fight is on, which it may be before round 1
 * @param round 0 before round 1
 * @param turn the id of whoever has the turn
 * @param title "Round 2"
 * @param caption "5 s elapsed"
 * @param places those in the fight, highest first; then any others worth showing
 */
public record Order(
        boolean fighting, int round, Optional<String> turn, String title, String caption, List<Entry> places) {
    public enum Status {
        WAITING,
        ACTING,
        DONE,
        /** In the fight, but skips its turns. */
        FALLEN,
        /** Not in the fight, but shown: about to join, or gone. */
        ASIDE
    }

    /**
     * One figure in the order.
     *
     * @param note a word or two under the name, which the players may read: "7 · 2 left", "joins next"
     */
    public record Entry(String id, Status status, String note) {}

    public Order {
        places = List.copyOf(places);
    }

    public static Order noFight() {
        return new Order(false, 0, Optional.empty(), "No fight", "Move freely", List.of());
    }

    /** The ids of all who are in the fight. */
    public List<String> ids() {
        return places.stream()
                .filter(place -> place.status != Status.ASIDE)
                .map(Entry::id)
                .toList();
    }

    public boolean isTurnOf(String id) {
        return turn.filter(id::equals).isPresent();
    }
}

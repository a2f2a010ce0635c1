package highground.forms;

import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Template;
import java.util.List;
import java.util.Optional;

/**
 * Where a card's action is pointed on the map, and what would come of it there.
 *
 * @param range how far away it may be pointed; zero where only the direction counts, or it needs a touch
 * @param at absent until it has been aimed
 * @param obstacle why it cannot go there, or empty
 * @param nearby the ids of those whom it is likely meant for
 */
public record Aim(
        Meters range,
        Optional<Cell> at,
        Optional<Template> area,
        String obstacle,
        List<Covered> covered,
        List<String> nearby) {
    /**
     * Someone whom it would reach.
     *
     * @param brief short enough for a token: "−14"
     * @param words "14 damage, Dazed −2"
     */
    public record Covered(String id, String brief, String words, Lot lot) {}

    public enum Lot {
        HELPED,
        HARMED,
        FRIEND_HARMED
    }
}

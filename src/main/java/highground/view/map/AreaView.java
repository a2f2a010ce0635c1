package highground.view.map;

import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import java.util.List;
import java.util.Optional;

/**
 * A power or an item that is being aimed.
 *
 * @param from the middle of whoever aims it
 * @param range in cells; 0 where there is none to show
 * @param at absent until it has been aimed
 * @param outline of its area; empty when it is for one figure
 * @param cells those that it reaches, which walls may make fewer than the outline holds
 * @param obstacle why it cannot go there, or empty
 */
public record AreaView(
        Point from,
        double range,
        Optional<Cell> at,
        List<Point> outline,
        CellSet cells,
        List<Covered> covered,
        String obstacle) {
    /** Someone whom it would reach, and what they would take: "−14". */
    public record Covered(String id, String brief, Lot lot) {}

    public enum Lot {
        HELPED,
        HARMED,
        FRIEND_HARMED
    }
}

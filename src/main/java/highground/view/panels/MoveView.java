package highground.view.panels;

import java.util.List;

/**
 * The turn's movement.
 *
 * @param total "15 of 24 m"
 */
public record MoveView(String who, List<Stretch> stretches, String total) {
    /** One gait, and how much of it is used, from 0 to 1. */
    public record Stretch(String gait, double used) {}
}

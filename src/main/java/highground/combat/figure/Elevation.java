package highground.combat.figure;

import highground.geometry.Meters;
import java.util.Optional;

/**
 * How a figure stands to the surface of its cell.
 *
 * @param aloft while it flies, its height above floor 0's base, which it keeps as it moves (B18)
 * @param fallen whether it is down a pit, and out of the fight until the GM lifts it out (B19)
 */
public record Elevation(Optional<Meters> aloft, boolean fallen) {
    public static final Elevation ON_FOOT = new Elevation(Optional.empty(), false);
    public static final Elevation FALLEN = new Elevation(Optional.empty(), true);
    public static final Meters HIGHEST_FLIGHT = Meters.of(100);

    public static Elevation flyingAt(Meters height) {
        return new Elevation(Optional.of(height), false);
    }
}

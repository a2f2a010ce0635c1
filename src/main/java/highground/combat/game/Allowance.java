package highground.combat.game;

import highground.geometry.Meters;
import java.util.List;
import java.util.Optional;

/**
 * How far a figure may still move.
 *
 * @param gaits slowest first; only those that it may use. With none, and a limit, it cannot move.
 * @param used how much of the gaits' totals is spent
 * @param beyond why it can go no farther than the last gait
 */
public record Allowance(boolean limited, List<Gait> gaits, Meters used, String beyond) {
    /**
     * A way of moving.
     *
     * @param id what a scenario prints: "run"
     * @param price "free", "1 action"
     * @param total the whole turn's meters in this gait, as they are now
     * @param left the longest further route that stays in this gait; below zero once it is outgrown
     */
    public record Gait(String id, String label, String price, Meters total, Meters left) {}

    public Allowance {
        gaits = List.copyOf(gaits);
    }

    public static Allowance unlimited(Meters used) {
        return new Allowance(false, List.of(), used, "");
    }

    public static Allowance none(String reason) {
        return new Allowance(true, List.of(), Meters.ZERO, reason);
    }

    public Meters farthest() {
        return limited ? outermost() : Meters.ENDLESS;
    }

    /** As far as any gait goes. Without a limit, they only draw outlines. */
    public Meters outermost() {
        return gaits.isEmpty() ? Meters.ZERO : gaits.getLast().left;
    }

    public boolean covers(Meters route) {
        return route.atMost(farthest());
    }

    /** The slowest gait that covers a further route. */
    public Optional<Gait> gaitFor(Meters route) {
        return gaits.stream().filter(gait -> route.atMost(gait.left)).findFirst();
    }
}

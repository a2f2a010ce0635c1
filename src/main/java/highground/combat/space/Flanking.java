package highground.combat.space;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.geometry.Block;
import highground.geometry.Point;
import java.util.stream.IntStream;

/** Two allies on opposite sides of an enemy (U5). */
public final class Flanking {
    private static final double HAIR = 1e-9;

    private Flanking() {}

    /** Whether the attacker flanks the target with anyone. */
    public static boolean flanks(Encounter encounter, Figure attacker, Figure target) {
        return isBeside(encounter, attacker, target)
                && encounter.figures().stream()
                        .anyMatch(ally -> ally.side().equals(attacker.side())
                                && !ally.id().equals(attacker.id())
                                && (!ally.hidden() || attacker.hidden())
                                && crossesOpposites(
                                        attacker.block().center(), ally.block().center(), target.block())
                                && isBeside(encounter, ally, target));
    }

    private static boolean isBeside(Encounter encounter, Figure figure, Figure enemy) {
        return figure.posture() == Posture.UP
                && figure.opposes(enemy)
                && figure.block().grown(1).overlaps(enemy.block())
                && encounter.position(figure, enemy).outOfReach(1).isEmpty();
    }

    /** A line through two opposite corners touches two opposite sides at their ends. */
    private static boolean crossesOpposites(Point one, Point other, Block space) {
        return crossesBoth(one.x(), other.x(), one.y(), other.y(), space.x(), space.y(), space.columns())
                || crossesBoth(one.y(), other.y(), one.x(), other.x(), space.y(), space.x(), space.columns());
    }

    private static boolean crossesBoth(
            double from, double to, double acrossFrom, double acrossTo, int first, int acrossFirst, int side) {
        return Math.min(from, to) < first
                && Math.max(from, to) > first + side
                && IntStream.of(first, first + side)
                        .mapToDouble(edge -> acrossFrom + (acrossTo - acrossFrom) * (edge - from) / (to - from))
                        .allMatch(at -> at >= acrossFirst - HAIR && at <= acrossFirst + side + HAIR);
    }
}

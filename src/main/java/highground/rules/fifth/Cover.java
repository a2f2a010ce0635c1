package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.space.Position;
import highground.geometry.Block;
import highground.geometry.Segment;

/** What lies between adds to armor class and to Dexterity saves. Only the best counts (F12). */
final class Cover {
    private static final double HAIR = 1e-6;

    private Cover() {}

    static int of(Encounter encounter, Figure from, Figure target) {
        Position position = encounter.position(from, target);
        if (position.together()) {
            return 0;
        }
        if (position.throughGate()) {
            return 5;
        }
        Segment line = new Segment(from.block().center(), target.block().center());
        for (Figure other : encounter.figures()) {
            if (other.posture() == Posture.UP
                    && crosses(line, other.block())
                    && !other.meets(from)
                    && !other.meets(target)
                    && (!other.hidden() || from.hidden())
                    && screens(encounter, from, other, target)) {
                return 2;
            }
        }
        return position.cellsApart() > 1 && position.cover() ? 2 : 0;
    }

    /** Someone on another floor, or flying over both, is in nobody's way. */
    private static boolean screens(Encounter encounter, Figure from, Figure other, Figure target) {
        Position shooter = encounter.position(from, other);
        return !shooter.highGround()
                && (other.at().floor() == from.at().floor()
                        || other.at().floor() == target.at().floor())
                && !(other.isAloft()
                        && shooter.lowGround()
                        && encounter.position(target, other).lowGround());
    }

    /** Through its inside: grazing a side or a corner does not count. */
    private static boolean crosses(Segment line, Block space) {
        double[] starts = {line.from().x() - space.x(), line.from().y() - space.y()};
        double[] runs = {
            line.to().x() - line.from().x(), line.to().y() - line.from().y()
        };
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 2; axis++) {
            // Along an axis that the line does not move on, these are infinite.
            double near = (HAIR - starts[axis]) / runs[axis];
            double far = (space.columns() - HAIR - starts[axis]) / runs[axis];
            enters = Math.max(enters, Math.min(near, far));
            leaves = Math.min(leaves, Math.max(near, far));
        }
        return enters < leaves;
    }
}

package highground.view;

import highground.geometry.Block;
import highground.geometry.Facing;
import java.util.List;

/**
 * A figure on the map.
 *
 * @param life how full its bar is, 0 to 1
 * @param bystander whether a fight is on and it has no part in it
 * @param hidden whether the players do not know of it; never true in their view
 */
public record Token(
        String id,
        String name,
        Portrait portrait,
        Block cells,
        Facing facing,
        Pose pose,
        double life,
        List<Badge> badges,
        boolean acting,
        boolean bystander,
        boolean hidden,
        Perch perch) {
    public Token(
            String id,
            String name,
            Portrait portrait,
            Block cells,
            Facing facing,
            Pose pose,
            double life,
            List<Badge> badges,
            boolean acting,
            boolean bystander,
            boolean hidden) {
        this(id, name, portrait, cells, facing, pose, life, badges, acting, bystander, hidden, Perch.HERE);
    }

    public Token on(Perch next) {
        return new Token(id, name, portrait, cells, facing, pose, life, badges, acting, bystander, hidden, next);
    }

    public enum Pose {
        UP,
        DOWN,
        OUT
    }

    public record Badge(String text, boolean good) {}
}

package highground.view.map;

import highground.geometry.Point;

/**
 * How a figure stands to the floor that is shown.
 *
 * @param altitude "2 m" for a flier; else empty
 * @param shift in cells: how far from its place the token is drawn, to lift a flier or to leave another token in view
 */
public record TokenLevel(Level level, String altitude, Point shift) {
    public static final TokenLevel HERE = new TokenLevel(Level.HERE, "", new Point(0, 0));

    public enum Level {
        HERE,
        /** Seen through air, well below. */
        BELOW,
        /** Beneath a surface that is shown. */
        UNDER,
        ABOVE
    }

    /** Whether the token stands for someone whom this floor does not really show. */
    public boolean isMarked() {
        return level == Level.UNDER || level == Level.ABOVE;
    }
}

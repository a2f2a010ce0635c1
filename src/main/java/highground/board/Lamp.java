package highground.board;

import highground.geometry.Point;

/**
 * A light that stands on the map.
 *
 * @param color as RGB
 * @param baked whether the map's picture shows it and its light already
 */
public record Lamp(Point at, LightRadius glow, int color, boolean baked, Beam beam) {
    public static final int FLAME = 0xffb060;

    public Lamp(Point at, LightRadius glow, int color, boolean baked) {
        this(at, glow, color, baked, Beam.ALL_ROUND);
    }

    public Lamp withAt(Point next) {
        return new Lamp(next, glow, color, baked, beam);
    }
}

package highground.board;

import highground.geometry.Meters;

/** How far a lamp lights: brightly up to the first radius, and dimly up to the second. */
public record LightRadius(Meters bright, Meters dim) {
    public static final LightRadius TORCH = new LightRadius(Meters.of(6), Meters.of(12));
    public static final Meters FARTHEST = Meters.of(100);

    public LightRadius {
        dim = dim.atMost(bright) ? bright : dim;
    }

    public Light at(Meters distance) {
        return bright.ticks() > 0 && distance.atMost(bright)
                ? Light.BRIGHT
                : dim.ticks() > 0 && distance.atMost(dim) ? Light.DIM : Light.DARK;
    }
}

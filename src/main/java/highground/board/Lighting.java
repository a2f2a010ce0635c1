package highground.board;

import java.util.List;
import java.util.function.Predicate;

/** A floor's own light, and its lamps. */
public record Lighting(Light light, List<Lamp> lamps) {
    public static final Lighting DAY = new Lighting(Light.BRIGHT, List.of());
    public static final int MOST_LAMPS = 1000;

    public Lighting {
        lamps = List.copyOf(lamps);
    }

    public Lighting withLight(Light next) {
        return new Lighting(next, lamps);
    }

    public Lighting withLamps(List<Lamp> next) {
        return new Lighting(light, next);
    }

    public Lighting keeping(Predicate<Lamp> wanted) {
        return withLamps(lamps.stream().filter(wanted).toList());
    }
}

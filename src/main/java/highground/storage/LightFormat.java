package highground.storage;

import highground.board.Glow;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.Lighting;
import highground.combat.Traits;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A floor's light and lamps, and what a figure carries and sees by. */
final class LightFormat {
    private static final Set<String> LAMP = Set.of("at", "bright", "dim", "color", "baked");
    private static final Set<String> CARRIED = Set.of("bright", "dim", "lit");

    private LightFormat() {}

    static Lighting lighting(Values floor) {
        int count = floor.groups("lamps").size();
        Refusal.unless(
                count <= Lighting.MOST_LAMPS,
                "a floor has " + count + " lamps, and the most is " + Lighting.MOST_LAMPS);
        return new Lighting(Keys.choice(floor, "light", Light.BRIGHT), Keys.each(floor, "lamps", LightFormat::lamp));
    }

    private static Lamp lamp(Values lamp) {
        Keys.only(lamp, LAMP);
        String color = lamp.text("color", hex(Lamp.FLAME)).strip();
        Refusal.unless(color.matches("#?\\p{XDigit}{6}"), "“color” must be written as in “#ffb060”.");
        return new Lamp(
                Keys.point(lamp, "at"),
                glow(lamp),
                Integer.parseInt(color.replace("#", ""), 16),
                lamp.flag("baked", false));
    }

    /** A radius that is left out is to the other as a torch's is. */
    private static Glow glow(Values lamp) {
        Meters bright = meters(
                lamp,
                "bright",
                lamp.has("dim")
                        ? meters(lamp, "dim", 0).value() / 2
                        : Glow.TORCH.bright().value());
        return new Glow(bright, meters(lamp, "dim", Math.min(Glow.FARTHEST.value(), 2 * bright.value())));
    }

    private static Meters meters(Values values, String key, double usual) {
        double meters = values.decimal(key, usual);
        Refusal.unless(
                meters >= 0 && meters <= Glow.FARTHEST.value(),
                "“" + key + "” must be from 0 to " + Glow.FARTHEST + ".");
        return Meters.of(meters);
    }

    private static String hex(int color) {
        return String.format(Locale.ROOT, "#%06x", color);
    }

    static JsonOutput write(Lighting lighting) {
        return new JsonOutput()
                .put("light", lighting.light(), Light.BRIGHT)
                .put(
                        "lamps",
                        lighting.lamps().stream()
                                .map(lamp -> new JsonOutput()
                                        .put("at", lamp.at())
                                        .putAll(write(lamp.glow()))
                                        .put("color", hex(lamp.color()), hex(Lamp.FLAME))
                                        .put("baked", lamp.baked(), false))
                                .toList(),
                        List.of());
    }

    private static JsonOutput write(Glow glow) {
        return new JsonOutput()
                .put("bright", glow.bright().value())
                .put("dim", glow.dim().value());
    }

    static Traits traits(Values profile) {
        Values lamp = profile.group("lamp");
        Keys.only(lamp, CARRIED);
        return new Traits(
                profile.flag("flies", false),
                meters(profile, "darkSight", 0),
                glow(lamp),
                profile.has("lamp") && lamp.flag("lit", true));
    }

    static JsonOutput write(Traits traits) {
        JsonOutput written = new JsonOutput()
                .put("flies", traits.flies(), false)
                .put("darkSight", traits.darkSight().value(), 0.0);
        return traits.lampIsLit() || !traits.lamp().equals(Glow.TORCH)
                ? written.put("lamp", write(traits.lamp()).put("lit", traits.lampIsLit(), true))
                : written;
    }
}

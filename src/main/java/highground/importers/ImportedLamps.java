package highground.importers;

import highground.board.Beam;
import highground.board.Board;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.importers.foundry.FoundryFloor;
import highground.importers.foundry.FoundryHeight;
import highground.importers.foundry.FoundryScale;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads other programs' lights. One that cannot be read is left out, and the rest of the map opens. */
public final class ImportedLamps {
    /** A scene's darkness, from 0 to 1, at which it counts as dim, and as dark. */
    private static final double DIM = 0.25;

    private static final double DARK = 0.6;

    /** In cells. A cone often lies exactly on a wall, and is moved this far into the room that it points into. */
    private static final double OFF_THE_WALL = 0.05;

    private ImportedLamps() {}

    /** Its range is the dim radius, in squares. */
    public static Lighting ofUniversalVtt(JsonPart map, PicturePlacement frame, ImportReport report) {
        JsonPart environment = map.peek("environment");
        boolean baked = environment.peek("baked_lighting").text().equalsIgnoreCase("true");
        int ambient = argb(environment.peek("ambient_light"), 0xffffff);
        report.darkness(level(1 - Math.max(ambient >> 16, Math.max(ambient >> 8 & 255, ambient & 255)) / 255.0));
        return read(map.peek("lights").items(), frame, report, light -> {
            double dim = light.get("range").number() * Board.USUAL_CELL.value();
            return new Lamp(
                    frame.onBoard(light.get("position").point()),
                    glow(dim / 2, dim),
                    argb(light.peek("color"), Lamp.FLAME),
                    baked);
        });
    }

    private static int argb(JsonPart color, int otherwise) {
        String text = color.text();
        return text.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}")
                ? Integer.parseInt(text.substring(text.length() - 6), 16)
                : otherwise;
    }

    public static Lighting ofFoundry(
            JsonPart scene,
            FoundryFloor floor,
            FoundryScale scale,
            PicturePlacement frame,
            double square,
            ImportReport report) {
        double darkness = loose(scene.peek("environment").peek("darknessLevel").or(scene.peek("darkness")), 0);
        report.darkness(level(darkness));
        // Lamps count only at night, which is as dark as the scene says, or else wholly.
        double night = darkness >= DIM ? darkness : 1;
        List<JsonPart> burning = new ArrayList<>();
        scene.peek("lights")
                .items()
                .forEach(light -> Refusal.of(() -> {
                    if (floor.holds(FoundryHeight.of(light, scale))) {
                        burning.add(light);
                    }
                }));
        report.drop(burning, light -> light.peek("hidden").text().equals("true"), "light", " switched off.");
        report.drop(
                burning,
                light -> light.peek("config").peek("negative").text().equals("true")
                        || loose(light.peek("config").peek("luminosity"), 0) < 0,
                "light",
                " casting darkness.");
        report.drop(
                burning,
                light -> loose(light.peek("config").or(light).peek("darkness").peek("max"), 1) < night,
                "light",
                " shining only by day.");
        return read(burning, frame, report, light -> {
            JsonPart config = light.peek("config").or(light);
            Point at = frame.onBoard(
                    new Point(light.point().x() / square, light.point().y() / square));
            double angle = config.peek("angle").number(360);
            // Foundry's cones point south until they are turned.
            Beam beam = new Beam(
                    180 + light.peek("rotation").number(0),
                    angle > 0 ? Math.min(angle, 360) : 360,
                    !light.peek("walls").flag(true));
            return new Lamp(
                    beam.isCone() ? beam.ahead(at, OFF_THE_WALL, 0) : at,
                    glow(
                            scale.meters(config.peek("bright").number(0)),
                            scale.meters(config.peek("dim").number(0))),
                    config.peek("color").or(light.peek("tintColor")).color(Lamp.FLAME),
                    false,
                    beam);
        });
    }

    /** A number that is not worth a refusal. */
    private static double loose(JsonPart number, double otherwise) {
        try {
            return number.number(otherwise);
        } catch (Refusal _) {
            return otherwise;
        }
    }

    private static Light level(double darkness) {
        return darkness >= DARK ? Light.DARK : darkness >= DIM ? Light.DIM : Light.BRIGHT;
    }

    private static LightRadius glow(double bright, double dim) {
        return new LightRadius(
                Meters.of(Math.clamp(bright, 0, LightRadius.FARTHEST.value())),
                Meters.of(Math.clamp(dim, 0, LightRadius.FARTHEST.value())));
    }

    /** The floor stays bright until the GM chooses the night. */
    private static Lighting read(
            List<JsonPart> lights, PicturePlacement frame, ImportReport report, Function<JsonPart, Lamp> reader) {
        Block map = new Block(0, 0, frame.columns(), frame.rows()).grown(1);
        List<Lamp> lamps = new ArrayList<>();
        lights.forEach(light -> Refusal.of(() -> lamps.add(reader.apply(light))));
        lamps.removeIf(lamp ->
                lamp.glow().dim().ticks() == 0 || !map.contains(lamp.at().cell()));
        report.leftOut(lights.size() - lamps.size(), "light", " with no reach, or no place on the map.");
        report.leftOut(lamps.size() - Lighting.MOST_LAMPS, "light", " past the limit of " + Lighting.MOST_LAMPS + ".");
        return Lighting.DAY.withLamps(lamps.stream().limit(Lighting.MOST_LAMPS).toList());
    }
}

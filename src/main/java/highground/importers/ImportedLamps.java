package highground.importers;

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
        Refusal.of(() -> report.darkness(level(scene.peek("environment")
                .peek("darknessLevel")
                .or(scene.peek("darkness"))
                .number(0))));
        List<JsonPart> here = new ArrayList<>();
        scene.peek("lights")
                .items()
                .forEach(light -> Refusal.of(() -> {
                    if (floor.holds(FoundryHeight.of(light, scale))) {
                        here.add(light);
                    }
                }));
        List<JsonPart> burning = here.stream()
                .filter(light -> !light.peek("hidden").text().equals("true")
                        && !light.peek("config").peek("negative").text().equals("true"))
                .toList();
        report.leftOut(here.size() - burning.size(), "light", " switched off, or casting darkness.");
        return read(burning, frame, report, light -> {
            JsonPart config = light.peek("config").or(light);
            Point at = light.point();
            return new Lamp(
                    frame.onBoard(new Point(at.x() / square, at.y() / square)),
                    glow(
                            scale.meters(config.peek("bright").number(0)),
                            scale.meters(config.peek("dim").number(0))),
                    config.peek("color").or(light.peek("tintColor")).color(Lamp.FLAME),
                    false);
        });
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

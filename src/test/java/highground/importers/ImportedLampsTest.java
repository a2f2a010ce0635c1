package highground.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.geometry.Meters;
import highground.geometry.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportedLampsTest extends MapFolder {
    private static String vtt(String environment, String lights) {
        return "{'resolution': {'map_origin': {'x': 2, 'y': 1}, 'map_size': {'x': 10, 'y': 8}}, 'environment': {"
                + environment + "}, 'lights': [" + lights + "]}";
    }

    private static String foundry(String fields) {
        return "{'width': 1000, 'height': 800, 'padding': 0, 'grid': {'size': 100, 'distance': 5, 'units': 'ft'}, 'walls': [], "
                + fields + "}";
    }

    @Test
    void aUniversalVttRangeIsTheDimRadiusInSquares() throws Exception {
        OpenedMap map = open(vtt(
                "'baked_lighting': true, 'ambient_light': 'ff202030'",
                "{'position': {'x': 5.5, 'y': 3}, 'range': 4, 'color': 'ffFFEBBF'}, {'range': 'far'}"));

        assertEquals(
                new Lighting(
                        Light.BRIGHT,
                        List.of(new Lamp(
                                new Point(3.5, 2), new LightRadius(Meters.of(3), Meters.of(6)), 0xffebbf, true))),
                board(map).lighting());
        assertEquals(Light.DARK, map.statedLight());
        assertTrue(map.found().contains("1 lamp"));
        assertLeftOut("1 light with no reach", map);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'darkness': 0.4, 'lights': [{'x': 250, 'y': 150, 'bright': 20, 'dim': 40, 'tintColor': '#80b4ff'}, {'x': 1, 'y': 1, 'dim': 9, 'hidden': true}]",
                "'environment': {'darknessLevel': 0.4}, 'lights': [{'x': 250, 'y': 150, 'config': {'bright': 20, 'dim': 40, 'color': '#80b4ff'}}, {'x': 1, 'y': 1, 'config': {'dim': 9, 'negative': true}}]"
            })
    void foundrysLightsOldAndNewAreInItsUnits(String fields) throws Exception {
        OpenedMap map = open(foundry(fields));

        assertEquals(
                List.of(new Lamp(new Point(2.5, 1.5), LightRadius.TORCH, 0x80b4ff, false)),
                board(map).lighting().lamps());
        assertEquals(Light.DIM, map.statedLight());
        assertLeftOut(fields.contains("negative") ? "1 light casting darkness" : "1 light switched off", map);
    }
}

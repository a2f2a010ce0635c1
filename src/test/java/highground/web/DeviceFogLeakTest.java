package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Encounter;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.pictures.SecretArt;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Pictures that differ only beyond the fog give a player's device the same bytes, at every scale. */
@Tag("browser")
class DeviceFogLeakTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("highground.pictures.SecretArt#all")
    void nothingBeyondTheFogIsSent(SecretArt art) throws Exception {
        Map<String, Integer> red = fetched(art, SecretArt.GRAY, SecretArt.RED);

        assertEquals(red, fetched(art, SecretArt.GRAY, SecretArt.BLUE));
        if (art.seed() % 6 == 0) {
            assertNotEquals(red, fetched(art, SecretArt.BLUE, SecretArt.RED), "the explored side must show");
        }
    }

    private Map<String, Integer> fetched(SecretArt art, int near, int far) throws Exception {
        Path home = folder.resolve(near + "-" + far);
        Encounter map = art.encounter(home, near, far);
        Map<String, Integer> tiles = new TreeMap<>();
        try (Room room = new Room(home, map)) {
            SecretArt.sharpen(room.home.pictures(), map);
            Phone ana = room.player("Ana");
            for (int scale : TileServer.SCALES) {
                for (Cell tile : new Block(0, 0, 11 * scale / 256 + 1, SecretArt.ROWS * scale / 256 + 1).cells()) {
                    String path = "/square?scale=" + scale + "&x=" + tile.x() + "&y=" + tile.y();
                    Phone.Reply reply = ana.get(path);
                    assertTrue(reply.status() < 300, reply.body());
                    tiles.put(path, reply.body().hashCode());
                }
            }
        }
        return tiles;
    }
}

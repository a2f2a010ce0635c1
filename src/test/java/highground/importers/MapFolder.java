package highground.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.Rulesets;
import highground.geometry.Block;
import highground.geometry.Segment;
import highground.pictures.PictureStore;
import highground.rules.cinematic.Cinematic;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** A folder of maps that a test writes. Their JSON is typed with single quotes. */
public abstract class MapFolder {
    public static final Rulesets GAMES = new Rulesets(List.of(new Cinematic()));

    @TempDir
    public Path folder;

    public PictureStore store() {
        return new PictureStore(folder.resolve("store"));
    }

    public OpenedMap open(String name, byte[] bytes) throws IOException, UnusableFile {
        return new MapFiles(GAMES, store()).open(Files.write(folder.resolve(name), bytes));
    }

    public OpenedMap open(String json) throws IOException, UnusableFile {
        return open("map.json", bytes(json));
    }

    public static byte[] bytes(String json) {
        return json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    public String refusal(String json) {
        return assertThrows(UnusableFile.class, () -> open(json)).getMessage();
    }

    public static Board board(OpenedMap map) {
        return map.encounter().board();
    }

    public static Wall wall(Wall.Kind kind, double x1, double y1, double x2, double y2) {
        return new Wall(Segment.of(x1, y1, x2, y2), kind);
    }

    public static List<Wall.Kind> kinds(OpenedMap map) {
        return board(map).walls().stream().map(Wall::kind).toList();
    }

    public static void assertSize(int columns, int rows, Board board) {
        assertEquals(new Block(0, 0, columns, rows), board.block());
    }

    public static void assertLeftOut(String words, OpenedMap map) {
        assertTrue(map.leftOut().stream().anyMatch(line -> line.contains(words)), map.leftOut()::toString);
    }

    public static Encounter after(Encounter before, Command command) {
        Play play = new Play(before);
        command.apply(play);
        return play.encounter();
    }
}

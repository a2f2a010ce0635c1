package highground.importers.foundry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Wall;
import highground.importers.MapFiles;
import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.pictures.Progress;
import highground.storage.UnusableFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.iq80.leveldb.DB;
import org.iq80.leveldb.Options;
import org.iq80.leveldb.impl.Iq80DBFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FoundryModuleTest extends MapFolder {
    private static final String GRID = "'width':600,'height':400,'padding':0,'grid':{'size':100}";

    private Path module() throws IOException {
        Path module = folder.resolve("yard-1.0");
        Path pack = Files.createDirectories(module.resolve("packs/scenes"));
        Files.write(
                module.resolve("module.json"),
                bytes("{'id':'yard','packs':[{'name':'scenes','path':'packs/scenes.db','type':'Scene'}]}"));
        Files.createFile(module.resolve("packs/scenes.db"));
        Files.createDirectories(module.resolve("art"));
        ImageIO.write(
                new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB),
                "png",
                module.resolve("art/the yard.png").toFile());
        System.setProperty("leveldb.mmap", "false");
        try (DB database = Iq80DBFactory.factory.open(pack.toFile(), new Options())) {
            database.put(
                    bytes("!scenes!A"),
                    bytes("{'_id':'A','name':'Yard'," + GRID + ",'walls':['w','gone'],'regions':['r']}"));
            database.put(bytes("!scenes.walls!A.w"), bytes("{'c':[100,0,100,400]}"));
            database.put(bytes("!scenes.regions!A.r"), bytes("{'shapes':[],'behaviors':['b']}"));
            database.put(bytes("!scenes.regions.behaviors!A.r.b"), bytes("{'type':'modifyMovementCost'}"));
            database.put(
                    bytes("!scenes!B"),
                    bytes("{'_id':'B','name':'Barn'," + GRID
                            + ",'walls':[],'background':{'src':'modules/yard/art/the%20yard.png'}}"));
        }
        return module;
    }

    private Path zipped(Path module, String prefix) throws IOException {
        Path file = folder.resolve("yard.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Path each : contents(module).keySet()) {
                zip.putNextEntry(
                        new ZipEntry(prefix + module.relativize(each).toString().replace('\\', '/')));
                Files.copy(each, zip);
            }
        }
        return file;
    }

    private static Map<Path, FileTime> contents(Path folder) throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "module.json", "packs/scenes", "packs/scenes/CURRENT", "packs/scenes.db", "zip"})
    void everyWayInGivesTheSameScenesAndWritesNothing(String way) throws Exception {
        Path module = module();
        Map<Path, FileTime> before = contents(module);
        OpenedMap yard =
                new MapFiles(GAMES, store()).open(way.equals("zip") ? zipped(module, "yard/") : module.resolve(way));

        assertEquals(List.of("Yard", "Barn"), yard.scenes().names());
        assertEquals(List.of(wall(Wall.Kind.WALL, 1, 0, 1, 4)), board(yard).walls());
        assertLeftOut("1 region of rough ground", yard);
        assertEquals(60, board(yard.scenes().open(1)).backdrop().orElseThrow().pixelWidth());
        assertEquals(before, contents(module));
    }

    @Test
    void aZipUnpacksNothingOutsideItsFolder() throws Exception {
        Path zip = zipped(module(), "../");
        assertTrue(assertThrows(UnusableFile.class, () -> new MapFiles(GAMES, store()).open(zip))
                .getMessage()
                .contains("outside its own folder"));
    }

    @Test
    void aDamagedPackIsNamed() throws Exception {
        Path module = module();
        Files.writeString(module.resolve("packs/scenes/CURRENT"), "MANIFEST-000099\n");
        assertTrue(assertThrows(UnusableFile.class, () -> new MapFiles(GAMES, store()).open(module))
                .getMessage()
                .contains("“scenes” is damaged"));
    }

    @Test
    void readingShowsItsProgressAndCanBeCancelled() throws Exception {
        Path module = module();
        Progress progress = new Progress("");
        progress.watch(() -> new MapFiles(GAMES, store()).open(module));
        assertEquals("Reading the module", progress.step().doing());
        progress.cancel();
        assertThrows(
                CancellationException.class, () -> progress.watch(() -> new MapFiles(GAMES, store()).open(module)));
    }
}

package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Wall;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.pictures.PictureStore;
import highground.storage.library.Library;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens files as format version 1 wrote them. They are never regenerated: a new version gets a folder of its own. */
class ReleasedFormatsTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/formats/1");

    @TempDir
    Path folder;

    @Test
    void aMapAndABundle() throws Exception {
        PictureStore pictures = new PictureStore(folder);
        Encounter map = new EncounterFile(Samples.GAMES, pictures).read(VERSION_1.resolve("map.json"));
        String picture = map.board().backdrop().orElseThrow().picture();

        assertTrue(pictures.file(picture).isPresent());
        Wall.Kind[] released = {
            Wall.Kind.WALL, Wall.Kind.LOW, Wall.Kind.WINDOW, Wall.Kind.DOOR, Wall.Kind.SECRET, Wall.Kind.CURTAIN
        };
        assertEquals(Samples.everything(picture, released), map);
        assertEquals(map, new Bundle(Samples.GAMES, pictures).read(VERSION_1.resolve("map.highground")));
    }

    @Test
    void aHomeWithAFightOfEachGame() throws Exception {
        Path kept = VERSION_1.resolve("home");
        try (Stream<Path> files = Files.walk(kept)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(kept.relativize(file)));
            }
        }
        try (Home home = Home.open(folder, Samples.GAMES)) {
            assertEquals(List.of(), home.notices());
            assertEquals("1.25", home.preferences().text("scale", ""));
            assertEquals(
                    List.of(Samples.yard().figure("ana").profile()),
                    home.campaigns().ofGame("", Samples.GAMES.usual()).party().stream()
                            .map(Hero::profile)
                            .toList());
            assertEquals(2, home.library().entries().size());
            for (Library.Entry entry : home.library().entries()) {
                Library.Opened opened = home.library().open(entry.id());
                Encounter fight = opened.history().encounter();

                assertEquals(Optional.empty(), opened.notice());
                assertEquals(1, opened.history().step().number());
                assertEquals(Optional.of("ana"), fight.rules().order(fight).turn());
                assertEquals(
                        new Cell(2, 1),
                        opened.history().redone().encounter().figure("ana").at());
            }
        }
    }
}

package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Wall;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.pictures.PictureStore;
import highground.storage.library.CampaignBundle;
import highground.storage.library.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens files as each released format version wrote them. They are never regenerated: a new version gets a folder of its own. */
class ReleasedFormatsTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/formats/1");

    private static final Path VERSION_2 = VERSION_1.resolveSibling("2");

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
    void aFightOfVersion2IsSavedAgainWithNothingLost() throws Exception {
        EncounterFile files = new EncounterFile(Samples.GAMES, new PictureStore(folder));
        files.write(files.read(VERSION_2.resolve("fight.json")), folder.resolve("again.json"));
        assertEquals(
                Files.readAllLines(VERSION_2.resolve("fight.json")).stream()
                        .filter(line -> !line.contains("formatVersion"))
                        .toList(),
                Files.readAllLines(folder.resolve("again.json")).stream()
                        .filter(line -> !line.contains("formatVersion"))
                        .toList());
    }

    @Test
    void aHomeAndACampaignsExportOfVersion2() throws Exception {
        copyHome(VERSION_2.resolve("home"));
        try (Home home = Home.open(folder, Samples.GAMES)) {
            new CampaignBundle(Samples.GAMES, home).open(VERSION_2.resolve("campaign.highground"));
            List<String> turns = new ArrayList<>();
            for (Library.Entry entry : home.library().entries()) {
                Encounter fight = home.library().open(entry.id()).history().encounter();
                turns.add(fight.rules().order(fight).turn().orElseThrow());
            }
            assertEquals(
                    List.of("ana", "ana", "captain", "captain"),
                    turns.stream().sorted().toList());
            assertEquals(List.of(), home.notices());
        }
    }

    private void copyHome(Path kept) throws IOException {
        try (Stream<Path> files = Files.walk(kept)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(kept.relativize(file)));
            }
        }
    }

    @Test
    void aHomeWithAFightOfEachGame() throws Exception {
        copyHome(VERSION_1.resolve("home"));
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

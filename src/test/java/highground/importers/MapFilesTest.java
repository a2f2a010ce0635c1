package highground.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import highground.board.Board;
import highground.board.Landmark;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Point;
import highground.importers.picture.MissingPicture;
import highground.importers.picture.SetPicture;
import highground.importers.uvtt.UniversalVttTest;
import highground.importers.watabou.WatabouTest;
import highground.pictures.PictureViewport;
import highground.pictures.TestPictures;
import highground.pictures.UnusablePicture;
import highground.storage.Bundle;
import highground.storage.EncounterFile;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapFilesTest extends MapFolder {
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "0",
            "-1",
            "0.5",
            "1e-300",
            "1e308",
            "99999999",
            "-99999999",
            "NaN",
            "\"\"",
            "\"x\"",
            "true",
            "[]",
            "{}",
            "[[]]",
            "[null]");
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:,\\[] ?)(-?[\\d.]+|\"[^\"]*\"(?!:)|true|false|\\{[^{}]*}|\\[[^\\[\\]]*])");

    private static List<byte[]> samples() throws IOException {
        return List.of(
                bytes(UniversalVttTest.sample()),
                bytes(FoundryTest.sample()),
                bytes(WatabouTest.dungeon(6)),
                TestPictures.kept("deep.png"),
                TestPictures.kept("progressive.jpg"),
                TestPictures.kept("lossy.webp"));
    }

    @Test
    void aFileIsKnownByItsContentAndNotItsName() throws Exception {
        List<String> formats = new ArrayList<>();
        for (byte[] sample : samples()) {
            formats.add(open("renamed.txt", sample).format());
        }

        assertEquals(
                List.of("Universal VTT map", "Foundry VTT scene", "One Page Dungeon", "Picture", "Picture", "Picture"),
                formats);
    }

    @Test
    void everyMapSurvivesOurOwnFileAndBundle() throws Exception {
        for (byte[] sample : samples()) {
            Encounter imported = open("sample", sample).encounter();
            new EncounterFile(GAMES, store()).write(imported, folder.resolve("ours"));
            new Bundle(GAMES, store()).write(imported, folder.resolve("bundle"));

            for (String name : List.of("ours", "bundle")) {
                OpenedMap again = new MapFiles(GAMES, store()).open(folder.resolve(name));
                assertTrue(again.isOurs());
                assertEquals(imported.layout(), again.encounter().layout());
                assertEquals(imported.landmarks(), again.encounter().landmarks());
            }
        }
    }

    @Test
    void ourOwnMapAsksForItsLostPictureAndKeepsItsPaint() throws Exception {
        OpenedMap map = open("""
                {'formatVersion': 1, 'map': {'materials': ['.s'],
                 'picture': {'file': 'yard.png', 'pixels': [20, 10], 'corner': [-0.5, 0], 'columns': 2.5}}}""");
        MissingPicture place = map.missingPicture().orElseThrow();
        assertEquals(new MissingPicture("yard.png", new Point(-0.5, 0), 2.5, 1), place);

        Path found = Files.write(folder.resolve("found.png"), TestPictures.png(20, 10));
        Board board = after(map.encounter(), new SetPicture(place.filledFrom(found, store())))
                .board();
        assertTrue(board.backdrop().isPresent());
        assertEquals(Material.STONE, board.tile(1, 0).material());
    }

    @Test
    void ourOwnMapWithABlankNameTakesItsFiles() throws Exception {
        assertEquals(
                "map",
                open("{'formatVersion': 1, 'name': ' ', 'map': {'terrain': ['.']}}")
                        .encounter()
                        .name());
    }

    @Test
    void aSoundFileIsNotBlamedForADiskThatTakesNoCopy() throws Exception {
        Files.createFile(folder.resolve("store"));

        for (byte[] sample : List.of(TestPictures.png(8, 8), bytes(UniversalVttTest.sample()))) {
            assertEquals(
                    "map: it cannot be copied into Highground’s own folder (a file stands where a folder should be).",
                    assertThrows(UnusableFile.class, () -> open("map", sample)).getMessage());
        }
    }

    @Test
    void anUnusableFileGetsItsNameAndTheCause() throws Exception {
        assertEquals("map.json: it is empty.", refusal(""));
        assertEquals(
                "map.json: it is cut off before its end.",
                refusal(UniversalVttTest.sample()
                        .substring(0, UniversalVttTest.sample().length() - 30)));
        assertEquals(
                "map.json: its text is broken or cut off at line 2.", refusal("{'resolution':\n {'a': 1 'b': 2}}"));
        assertEquals("map.json: it is a scenario, not a map.", refusal("{'map': {}, 'steps': []}"));
        for (String foreign : List.of("Dear diary", "<html></html>", "[1, 2]", "{'name': 'a goblin'}", " \n")) {
            assertTrue(refusal(foreign).startsWith("map.json: it is not a map that Highground knows"), foreign);
        }
        assertTrue(assertThrows(
                        UnusableFile.class,
                        () -> open("wide.json", FoundryTest.sample().getBytes(StandardCharsets.UTF_16)))
                .getMessage()
                .contains("UTF-8"));
        assertTrue(assertThrows(UnusableFile.class, () -> new MapFiles(GAMES, store()).open(folder))
                .getMessage()
                .contains("it is a folder"));
        assertEquals(
                "gone.png: there is no such file.",
                assertThrows(UnusableFile.class, () -> new MapFiles(GAMES, store()).open(folder.resolve("gone.png")))
                        .getMessage());
    }

    @Test
    void aFilePastALimitIsRefused() throws Exception {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("vast").toFile(), "rw")) {
            sparse.setLength(300_000_001);
        }
        String zigzag = IntStream.rangeClosed(0, Board.MAX_WALLS + 1)
                .mapToObj(i -> "{'x': " + i / 1000.0 + ", 'y': " + i % 2 + "}")
                .collect(Collectors.joining(","));

        assertEquals(
                "vast: it is larger than the limit of 300 MB.",
                assertThrows(UnusableFile.class, () -> new MapFiles(GAMES, store()).open(folder.resolve("vast")))
                        .getMessage());
        assertEquals(
                "map.json: the map would be a million squares across or more, and the limit is 500 a side.",
                refusal("{'grid': 1e-300, 'width': 100, 'height': 100, 'walls': []}"));
        assertEquals(
                "map.json: it has more than the limit of 50,000 walls.",
                refusal("{'resolution': {'map_size': {'x': 60, 'y': 2}}, 'line_of_sight': [[" + zigzag + "]]}"));
        assertEquals(
                "map.json: it holds more than the limit of 3 million values.",
                refusal("{'a': [" + "null,".repeat(JsonRecords.MAX_VALUES) + "1]}"));
        assertTrue(refusal("{'a': " + "[".repeat(5_000)).contains("nested too deeply"));
    }

    @Test
    void aMutatedFileGivesABoardOrOneClearLine() throws Exception {
        Random random = new Random(6);
        int boards = 0;
        int refusals = 0;
        for (byte[] sample : samples()) {
            for (int round = 0; round < Integer.getInteger("mutations", 200); round++) {
                byte[] mutant =
                        sample[0] == '{' && round % 4 > 0 ? withOddValue(sample, random) : damaged(sample, random);
                try {
                    assertSound(open("mutant", mutant).encounter());
                    boards++;
                } catch (UnusableFile unusable) {
                    assertTrue(
                            unusable.getMessage().matches("mutant: .{5,250}\\.")
                                    && !unusable.getMessage().contains("Exception"),
                            unusable.getMessage());
                    refusals++;
                } catch (RuntimeException crash) {
                    fail(new String(mutant, StandardCharsets.ISO_8859_1), crash);
                }
            }
        }
        assertTrue(boards > 100 && refusals > 100, boards + " boards and " + refusals + " refusals");
    }

    private void assertSound(Encounter encounter) throws IOException, UnusableFile {
        Board board = encounter.board();
        for (Wall wall : board.walls()) {
            assertTrue(
                    wall.line().length() > 0
                            && board.block().grown(1).contains(wall.line().block()),
                    wall::toString);
        }
        assertTrue(encounter.landmarks().stream().map(Landmark::at).allMatch(board::contains));
        // What cannot be read back would be lost at the next launch.
        new EncounterFile(GAMES, store()).write(encounter, folder.resolve("saved/map.json"));
        try {
            assertEquals(
                    encounter.layout(),
                    new EncounterFile(GAMES, store())
                            .read(folder.resolve("saved/map.json"))
                            .layout());
        } catch (UnusableFile lost) {
            fail(lost);
        }
        if (board.backdrop().isPresent()) {
            try {
                assertEquals(
                        64,
                        store().picture(board.backdrop().get().picture())
                                .orElseThrow()
                                .draw(new PictureViewport(8, 8, 0, 0, 8, 8))
                                .argb()
                                .length);
            } catch (UnusablePicture unusable) {
                assertEquals("is damaged", unusable.reason());
            }
        }
    }

    private static byte[] withOddValue(byte[] sample, Random random) {
        String text = new String(sample, StandardCharsets.UTF_8);
        Matcher value = VALUE.matcher(text);
        return value.find(random.nextInt(text.length())) || value.find(0)
                ? bytes(text.substring(0, value.start())
                        + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                        + text.substring(value.end()))
                : sample;
    }

    private static byte[] damaged(byte[] sample, Random random) {
        byte[] mutant =
                Arrays.copyOf(sample, random.nextInt(4) == 0 ? 1 + random.nextInt(sample.length) : sample.length);
        mutant[random.nextInt(mutant.length)] ^= (byte) (1 << random.nextInt(8));
        return mutant;
    }
}

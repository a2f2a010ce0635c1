package highground.storage.library;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.figure.Condition;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Values;
import highground.pictures.PictureStore;
import highground.storage.Bundle;
import highground.storage.Disk;
import highground.storage.HandoutFiles;
import highground.storage.Home;
import highground.storage.Samples;
import highground.storage.UnusableFile;
import highground.view.tv.Handout;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignsTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/formats/1/home");
    private static final Ruleset RULES = Samples.GAMES.usual();

    @TempDir
    Path folder;

    private Home open(String name) throws UnusableFile {
        return Home.open(folder.resolve(name), Samples.GAMES);
    }

    private Path version1(String name) throws IOException {
        try (Stream<Path> files = Files.walk(VERSION_1)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(name).resolve(VERSION_1.relativize(file)));
            }
        }
        return folder.resolve(name);
    }

    private void assertMigrated(String name) throws Exception {
        try (Home home = open(name)) {
            assertEquals(List.of(), home.notices());
            assertEquals(
                    List.of("Cinematic campaign", "Countdown campaign"),
                    home.campaigns().all().stream().map(Campaign::title).toList());
            assertEquals(
                    List.of("Ana"),
                    home.campaigns().ofGame("", RULES).party().stream()
                            .map(Hero::name)
                            .toList());
            for (Campaign campaign : home.campaigns().all()) {
                List<Library.Entry> entries = home.campaigns().encountersOf(campaign);
                assertEquals(1, entries.size());
                assertTrue(
                        home.library().open(entries.getFirst().id()).history().canRedo());
            }
        }
        assertFalse(Files.exists(folder.resolve(name).resolve("roster-cinematic.json")));
        assertEquals(
                -1,
                Files.mismatch(
                        VERSION_1.resolve("roster-cinematic.json"),
                        folder.resolve(name).resolve("version-1/roster-cinematic.json")));
    }

    @Test
    void aVersion1HomeIsMigratedOnceFromEveryStateThatAKillCanLeave() throws Exception {
        Path done = version1("done");
        assertMigrated("done");
        byte[] campaign = Files.readAllBytes(done.resolve("campaigns/cinematic.json"));
        assertMigrated("done");
        assertArrayEquals(campaign, Files.readAllBytes(done.resolve("campaigns/cinematic.json")));

        Files.write(
                Files.createDirectories(version1("half").resolve("campaigns")).resolve(".cut.tmp"),
                Arrays.copyOf(campaign, 40));
        assertMigrated("half");
        Files.write(
                Files.createDirectories(version1("written").resolve("campaigns"))
                        .resolve("cinematic.json"),
                campaign);
        Files.createDirectories(folder.resolve("written/version-1"));
        assertMigrated("written");
    }

    @Test
    void theRosterStaysUntilItsCampaignIsOnTheDisk() throws Exception {
        Path blocked = Files.createFile(version1("home").resolve("campaigns"));
        try (Home home = open("home")) {
            assertFalse(home.flush());
            assertEquals(1, home.campaigns().ofGame("", RULES).party().size());
        }
        assertTrue(Files.exists(blocked.resolveSibling("roster-cinematic.json")));
        Files.delete(blocked);
        Files.delete(blocked.resolveSibling("not-saved"));
        assertMigrated("home");
    }

    /** Says when it is about to open the home. */
    static final class Migrator {
        public static void main(String[] arguments) throws UnusableFile {
            Home.open(Path.of(arguments[0] + "-warm"), Samples.GAMES).close();
            System.out.println("ready");
            Home.open(Path.of(arguments[0]), Samples.GAMES).close();
        }
    }

    /** {@code -Dkills=200} makes it thorough. */
    @Test
    void aRealKillDuringTheMigrationLosesNothing() throws Exception {
        Random random = new Random(14);
        for (int kill = 0; kill < Integer.getInteger("kills", 3); kill++) {
            version1("kill" + kill + "-warm");
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Migrator.class.getName(),
                            version1("kill" + kill).toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader lines = process.inputReader()) {
                assertEquals("ready", lines.readLine());
                LockSupport.parkNanos(random.nextInt(25_000_000));
            } finally {
                process.destroyForcibly().waitFor();
            }
            assertMigrated("kill" + kill);
        }
    }

    @Test
    void theHouseRulesOfOldEncountersBecomeTheCampaigns() throws Exception {
        Values glaive = Values.of("name", "Glaive");
        Values sling = Values.of("name", "Sling");
        try (Home home = open("home")) {
            String older = home.library()
                    .create(Samples.yard().withHouse(Values.of("rough", 4).with("maneuvers", List.of(glaive))))
                    .id();
            home.library().create(Samples.yard().withHouse(Values.of("rough", 3).with("maneuvers", List.of(sling))));
            home.flush();
            Files.setLastModifiedTime(folder.resolve("home/library/" + older + "/steps"), FileTime.fromMillis(0));
        }
        try (Home home = open("home")) {
            assertEquals(
                    Values.of("rough", 3).with("maneuvers", List.of(sling, glaive)),
                    home.campaigns().ofGame("", RULES).house());
        }
    }

    private static Campaign furnished(Home home) throws IOException {
        String picture = Samples.picture(home.pictures());
        String id = home.library().create(Samples.everything(picture)).id();
        Hero hero = new Hero(
                "h1",
                new Profile("<Ana> 鬼", Side.PARTY, 1, picture, Values.NONE),
                Posture.UP,
                List.of(new Condition("Cursed", 0, -1)),
                Values.NONE,
                new Hero.Stay(id, 3, true));
        return home.campaigns()
                .add(new Campaign(
                        "",
                        "../Salt & Ash",
                        RULES,
                        List.of(hero),
                        List.of(Samples.yard().figure("orc").profile()),
                        Values.of("rough", 3),
                        List.of(new Handout("Letter", "Dear\n“you”", ""), new Handout("seal.png", "", picture)),
                        picture,
                        List.of(id)));
    }

    @Test
    void aCampaignMovesWholeToAFreshHomeAndNeverOverwritesOne() throws Exception {
        Path file = folder.resolve("out.highground");
        Campaign sent;
        try (Home home = open("old")) {
            sent = furnished(home);
            assertEquals(
                    "Exported “../Salt & Ash” as out.highground, with 1 encounter and 1 picture.",
                    new CampaignBundle(Samples.GAMES, home).write(sent, file));
        }
        try (Home home = open("new")) {
            new CampaignBundle(Samples.GAMES, home).open(file);
            assertEquals(
                    "../Salt & Ash (2)",
                    new CampaignBundle(Samples.GAMES, home)
                            .open(file)
                            .campaign()
                            .title());
            assertTrue(assertThrows(UnusableFile.class, () -> new Bundle(Samples.GAMES, home.pictures()).read(file))
                    .getMessage()
                    .contains("whole campaign"));
        }
        try (Home home = open("new")) {
            Campaign got = home.campaigns().all().stream()
                    .filter(campaign -> campaign.name().equals(sent.name()))
                    .findFirst()
                    .orElseThrow();
            String id = got.encounters().getFirst();
            assertEquals(
                    sent.withId(got.id())
                            .withEncounters(List.of(id))
                            .with(sent.party().getFirst().withStay(new Hero.Stay(id, 3, true))),
                    got);
            assertEquals(Samples.everything(sent.curtain()), home.library().peek(id));
            assertTrue(home.pictures().file(got.curtain()).isPresent());
            assertEquals(2, home.campaigns().all().size());
        }
    }

    @Test
    void anExportSaysWhatItLacksAndACutOneAddsNothing() throws Exception {
        Path file = folder.resolve("out.highground");
        try (Home home = open("home")) {
            Campaign campaign = furnished(home);
            Files.delete(home.pictures().file(campaign.curtain()).orElseThrow());
            CampaignBundle bundles = new CampaignBundle(Samples.GAMES, home);
            assertTrue(bundles.write(campaign, file).endsWith("0 pictures, but without 1 missing or damaged picture."));
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 700));
            assertEquals(
                    "out.highground: it is cut off or damaged.",
                    assertThrows(UnusableFile.class, () -> bundles.open(file)).getMessage());
            assertEquals(List.of(campaign), home.campaigns().all());
        }
    }

    @Test
    void aDeletedCampaignComesBackAndADamagedOneLeavesItsEncounters() throws Exception {
        Campaign campaign;
        try (Home home = open("home")) {
            campaign = furnished(home);
            Campaigns.Deleted deleted = home.campaigns().delete(campaign);
            assertEquals(List.of(), home.campaigns().all());
            home.campaigns().restore(deleted);
            assertEquals(List.of(campaign), home.campaigns().all());
        }
        Path file = Files.writeString(folder.resolve("home/campaigns/" + campaign.id() + ".json"), "{");
        Disk.deleteTree(folder.resolve("home/backups"));
        try (Home home = open("home")) {
            assertEquals(1, home.notices().size());
            assertEquals(
                    1,
                    home.campaigns()
                            .encountersOf(home.campaigns().ofGame("", RULES))
                            .size());
        }
        assertEquals("{", Files.readString(file));
    }

    @Test
    void aTextIsTheSameHoweverItWasSaved() throws Exception {
        PictureStore pictures = new PictureStore(folder);
        Path file = Files.writeString(folder.resolve("Letter.TXT"), "\uFEFFCome at dusk.\r\n\r\nÉ.\r\n");
        assertEquals(new Handout("", "Come at dusk.\n\nÉ.", ""), HandoutFiles.read(file, pictures));
        Files.writeString(file, "É", StandardCharsets.UTF_16);
        assertEquals(
                "Letter.TXT: it is not UTF-8 text.",
                assertThrows(UnusableFile.class, () -> HandoutFiles.read(file, pictures))
                        .getMessage());
        Files.writeString(file, "x".repeat(3001));
        assertTrue(assertThrows(UnusableFile.class, () -> HandoutFiles.read(file, pictures))
                .getMessage()
                .contains("3000"));
    }
}

package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Landmark;
import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.pictures.PictureStore;
import highground.storage.library.CampaignBundle;
import highground.storage.library.ReadyMaps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A campaign that loses a file says so, and comes back if it can. */
class CampaignLossTest {
    @TempDir
    Path folder;

    private Campaign campaign;

    private Home open(String name) throws UnusableFile {
        return Home.open(folder.resolve(name), Samples.GAMES);
    }

    @BeforeEach
    void play() throws Exception {
        try (Home home = open("home")) {
            Encounter terrace = new ReadyMaps(Samples.GAMES).read("terrace.json");
            campaign = home.campaigns()
                    .add(Campaign.blank("", "Saltmarsh", terrace.rules())
                            .with(Hero.of("ana", terrace.figure("ana").profile()))
                            .withEncounters(List.of(
                                    home.library().create(terrace).id(),
                                    home.library().create(terrace).id())));
        }
    }

    @Test
    void aMissingOrDamagedFileComesBackFromItsCopy() throws Exception {
        Path file = folder.resolve("home/campaigns/" + campaign.id() + ".json");
        for (String fate : List.of("missing", "damaged")) {
            Files.delete(file);
            if (fate.equals("damaged")) {
                Files.writeString(file, "{\"formatVersion\": 3, \"na");
            }
            try (Home home = open("home")) {
                assertEquals(
                        List.of("The file of the campaign “Saltmarsh” was " + fate
                                + ", so this is its last good copy."),
                        home.notices());
                assertEquals(Optional.of(campaign), home.campaigns().find(campaign.id()));
            }
        }
        try (Home home = open("home")) {
            assertEquals(List.of(), home.notices());
        }
    }

    @Test
    void anExportCountsAnEncounterWhoseFolderIsGoneButNotOneThatWasDeleted() throws Exception {
        Disk.deleteTree(folder.resolve("home/library/" + campaign.encounters().getFirst()));
        try (Home home = open("home")) {
            home.library().delete(campaign.encounters().getLast());
            String said = new CampaignBundle(Samples.GAMES, home).write(campaign, folder.resolve("out.highground"));
            assertTrue(said.endsWith("but without 1 encounter whose folder is gone."), said);
        }
    }

    @Test
    void aCampaignThatCannotBeWrittenWholeLeavesNothing() throws Exception {
        Path file = folder.resolve("out.highground");
        try (Home home = open("home")) {
            new CampaignBundle(Samples.GAMES, home).write(campaign, file);
        }
        try (Home home = open("other")) {
            Files.createFile(folder.resolve("other/campaigns"));
            assertThrows(UnusableFile.class, () -> new CampaignBundle(Samples.GAMES, home).open(file));
            assertEquals(List.of(), home.library().entries());
            assertEquals(List.of(), home.campaigns().all());
        }
    }

    @Test
    void aNoteThatVersion2ImportedLosesTheNameThatARollCouldFind() throws Exception {
        Path file = Files.writeString(folder.resolve("old.json"), """
                {"formatVersion": 2, "map": {"terrain": ["..."]}, "landmarks": [
                  {"name": "Mimic, attacks if opened", "at": [0, 0], "hidden": true, "note": "Mimic, attacks if opened"},
                  {"name": "Note 2", "at": [1, 0], "hidden": true, "note": "A chest."},
                  {"name": "Snare", "at": [2, 0], "hidden": true, "note": "Snare: a rope in the grass"}]}""");
        List<Landmark> read = new EncounterFile(Samples.GAMES, new PictureStore(folder))
                .read(file)
                .landmarks();
        assertEquals(List.of("", "", "Snare"), read.stream().map(Landmark::name).toList());
        assertEquals("Note 2: A chest.", read.get(1).note());
    }
}

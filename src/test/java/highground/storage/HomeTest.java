package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Layout;
import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.game.Ruleset;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.storage.format.EncounterValidator;
import highground.storage.library.Library;
import highground.storage.library.ReadyFigures;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeTest {
    private static final Ruleset RULES = Samples.GAMES.usual();

    @TempDir
    Path folder;

    private Home open() throws UnusableFile {
        return Home.open(folder, Samples.GAMES);
    }

    private static Campaign first(Home home) {
        return home.campaigns().ofGame("", RULES);
    }

    private static Set<String> names(Library library) {
        return library.entries().stream().map(Library.Entry::name).collect(Collectors.toSet());
    }

    @Test
    void theLibraryRenamesDuplicatesDeletesAndRestores() throws Exception {
        String id;
        String copy;
        try (Home home = open()) {
            assertEquals(Optional.empty(), home.library().lastOpened());
            id = home.library().create(Samples.yard()).id();
            copy = home.library().duplicate(id);
            assertEquals(Set.of("Yard", "Yard (2)"), names(home.library()));
            home.library().rename(id, "In play");
        }
        try (Home home = open()) {
            Library library = home.library();
            assertEquals(Optional.of(id), library.lastOpened());
            library.rename(copy, "../酒場/<b>");
            library.delete(id);
            assertEquals(Set.of("../酒場/<b>"), names(library));
            assertEquals(Optional.of(copy), library.lastOpened());
            library.restore(id);
            assertEquals(Samples.yard().withName("In play"), library.peek(id));
            assertEquals(
                    Samples.yard().withName("../酒場/<b>"),
                    library.open(copy).history().encounter());
            new Bundle(Samples.GAMES, home.pictures()).write(library.peek(id), folder.resolve("out.highground"));
            assertEquals(
                    library.peek(id),
                    new Bundle(Samples.GAMES, home.pictures()).read(folder.resolve("out.highground")));
        }
    }

    @Test
    void aPictureGoesWithTheLastEncounterThatNamedIt() throws Exception {
        String shared;
        String spare;
        Path trashed;
        try (Home home = open()) {
            shared = home.pictures().add(new ByteArrayInputStream(new byte[] {1}));
            spare = home.pictures().add(new ByteArrayInputStream(new byte[] {2}));
            Files.createDirectories(folder.resolve("pictures/tiles/" + spare));
            String gone = home.library().create(yardOn(spare)).id();
            home.library().create(yardOn(shared));
            home.library().delete(gone);
            trashed = folder.resolve("library/trash/" + gone);
        }
        try (Home home = open()) {
            assertEquals(Set.of(shared, spare), Set.copyOf(home.pictures().names()));
        }
        Files.setLastModifiedTime(trashed, FileTime.fromMillis(0));
        try (Home home = open()) {
            assertEquals(List.of(shared), home.pictures().names());
            assertFalse(Files.exists(trashed) || Files.exists(folder.resolve("pictures/tiles/" + spare)));
        }
    }

    private static Encounter yardOn(String picture) {
        Encounter yard = Samples.yard();
        return yard.withLayout(
                Layout.of(yard.board().withBackdrop(new Backdrop(picture, 8, 8, new Point(0, 0), 4, 4))));
    }

    @Test
    void theCampaignAndPreferencesOutliveTheApp() throws Exception {
        Profile ana = Samples.yard().figure("ana").profile();
        Profile orc = Samples.yard().figure("orc").profile();
        try (Home home = open()) {
            home.campaigns()
                    .keep(first(home)
                            .with(Hero.of("a1", ana.withSheet(Values.NONE)))
                            .with(orc)
                            .with(orc.withName("Rat"))
                            .with(Hero.of("a1", ana))
                            .without(orc.withName("Rat")));
            home.preferences().put("scale", "1.25");
        }
        try (Home home = open()) {
            assertEquals(List.of(Hero.of("a1", ana)), first(home).party());
            assertEquals(List.of(orc), first(home).bestiary());
            assertEquals(List.of(first(home)), home.campaigns().all());
            assertEquals("1.25", home.preferences().text("scale", ""));
            assertEquals(Values.NONE, home.preferences().group("scale"));
        }
    }

    @Test
    void whatCouldNotBeReadIsNeverOverwritten() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("campaigns")).resolve("cinematic.json"),
                "{\"formatVersion\": 1, \"figu");
        Files.writeString(folder.resolve("preferences.json"), "{\"formatVersion\": 99}");
        try (Home home = open()) {
            assertEquals(2, home.notices().size());
            home.campaigns().keep(first(home).withName("Ours"));
            home.preferences().put("scale", 2);
        }
        assertEquals(
                "{\"formatVersion\": 1, \"figu", Files.readString(folder.resolve("campaigns/cinematic.json.damaged")));
        assertEquals("{\"formatVersion\": 99}", Files.readString(folder.resolve("preferences.json")));
    }

    @Test
    void aHomeThatCannotBeMadeStillPlaysAndCatchesUp() throws Exception {
        Path blocked = Files.createFile(folder.resolve("blocked"));
        try (Home home = Home.open(blocked.resolve("home"), Samples.GAMES)) {
            home.startLog();
            home.library().create(Samples.yard());
            home.library().create(Samples.yard().withName("Second"));
            assertFalse(home.flush());
            assertEquals(Set.of("Yard", "Second"), names(home.library()));
            Files.delete(blocked);
            assertTrue(home.flush());
        }
        try (Home home = Home.open(blocked.resolve("home"), Samples.GAMES)) {
            assertEquals(Set.of("Yard", "Second"), names(home.library()));
        }
    }

    @Test
    void aSecondCopyIsRefusedUntilTheFirstCloses() throws Exception {
        try (Home first = open()) {
            assertTrue(assertThrows(UnusableFile.class, this::open).getMessage().contains("already running"));
            assertTrue(first.flush());
        }
        Home.checkFree(folder);
    }

    @Test
    void everyReadyFigureHasASoundSheet() {
        for (Ruleset rules : Samples.GAMES.all()) {
            assertTrue(ReadyFigures.of(rules).size() >= 12);
            for (Profile profile : ReadyFigures.of(rules)) {
                EncounterValidator.checked(Samples.yard()
                        .withRules(rules)
                        .withFigures(List.of(Figure.of("one", profile, new Cell(0, 0)))));
            }
        }
    }
}

package highground.ui.tablet.tv;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.pictures.TestPictures;
import highground.table.Fights;
import highground.ui.tablet.Finger;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An evening of several encounters, on the real tablet with the real TV. */
class EveningTest extends TvRig {
    @TempDir
    Path files;

    private List<String> party() {
        return now().figures().stream()
                .filter(figure -> figure.side().equals(Side.PARTY))
                .map(Figure::name)
                .sorted()
                .toList();
    }

    private Figure named(String name) {
        return now().figures().stream()
                .filter(figure -> figure.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void library() {
        tap("Menu");
        tap("Library");
    }

    private void useFolder() {
        Stream.of(FileRequest.Kind.values())
                .forEach(kind -> new Settings(home.preferences()).rememberFolder(kind, files));
    }

    @ParameterizedTest
    @EnumSource
    void thePartyGoesOnInOneTapFromTheLibraryAndIsNeverOverwrittenUnasked(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());
        run(() -> tablet.seat()
                .send(new Act(Action.of(Action.HARM, "")
                        .with(Action.TARGETS, List.of("ana"))
                        .with("amount", 14))));
        Values hurt = named("Ana").state();
        library();
        tap("Take the party to the ready map The crypt");
        assertEquals(List.of("Ana", "Bodo"), party());
        assertEquals(hurt, named("Ana").state());

        restart();
        library();
        assertShows("The party is here");
        tap("Take the party to the ready map The forest ridge");
        library();
        tap("Rest");
        tap("Continue");
        Values rested = named("Ana").state();
        assertNotEquals(hurt, rested);

        library();
        tap("Take the party to The crypt");
        assertEquals(rested, named("Ana").state());
        library();
        tap(ask(() -> scene.getRoot().lookupAll(".tile-face").stream()
                .filter(face -> face.getAccessibleText().equals("Open The forest ridge"))
                .findFirst()
                .orElseThrow()
                .localToScreen(40, 40)));
        assertShows("The party has moved on");
        tap("Bring them here");
        assertHides("moved on");
    }

    @Test
    void aBlankMapAsksWhereThePartyArrives() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        tap("Library");
        tap("New encounter");
        tap("Create");
        tap("Done");
        library();
        int before = gestures;
        tap("Take the party to New encounter");
        tap(at(new Cell(20, 9)));
        assertEquals(2, gestures - before);
        assertEquals(new Cell(20, 9), named("Ana").at());
        assertEquals(List.of("Ana", "Bodo"), party());
    }

    @Test
    void theTvStaysOnItsEncounterWhileAnotherIsPrepared() throws Exception {
        launch(Fights.cinematic());
        turnOn();
        int[] playing = tvPixels();
        library();
        tap("Keep the TV on “Yard”");
        tap("Open The crypt");
        assertShows("The TV stays on “Yard”");
        run(() -> tablet.seat().send(new PlaceFigures("ana", new Cell(7, 8))));
        drag(at("bodo"), at(new Cell(6, 9)));
        assertArrayEquals(playing, tvPixels());

        tap("Table mode");
        assertEquals("Yard", now().name());
        assertArrayEquals(playing, tvPixels());
        assertEquals(2, home.library().entries().size());
    }

    @Test
    void aHandoutThatHasJustBeenReadMovesNothingUnderTheFinger() throws Exception {
        Files.writeString(files.resolve("letter.txt"), "Come at dusk.");
        Files.writeString(files.resolve("secret.txt"), "The mayor did it.");
        launch(Fights.cinematic());
        useFolder();
        tap("Tools");
        tap("Handouts");
        Point2D add = find("From a file");
        tap(add);
        tap("letter.txt");
        Point2D letter = find("Show Come at dusk.");
        assertEquals(add, find("From a file"));

        tap(add);
        tap("secret.txt");
        find("Show The mayor did it.");
        assertEquals(add, find("From a file"));
        assertEquals(letter, find("Show Come at dusk."));
    }

    @Test
    void aHandoutIsTwoTapsFromTheTvAndTheCurtainIsTheCampaigns() throws Exception {
        Files.write(files.resolve("secret-villain.png"), TestPictures.png(300, 200));
        Files.writeString(files.resolve("letter.txt"), "Come at dusk.");
        launch(Fights.cinematic());
        useFolder();
        turnOn();
        tap("Tools");
        tap("Handouts");
        for (String file : List.of("secret-villain.png", "letter.txt")) {
            tap("From a file");
            tap(file);
        }
        find("Show Come at dusk.");
        tap("Close the panel");

        tap("Tools");
        tap("Handouts");
        tap("Show secret-villain");
        assertEquals(WIDTH, boundsOnTv("handout").getWidth(), 1);
        until(() -> ((ImageView) tvScene().lookup("#handout ImageView")).getImage() != null);
        assertEquals(Set.of(), ask(() -> tvScene().getRoot().lookupAll("#handout Text")));

        double party = WIDTH - tvCamera().width();
        tap("Tools");
        tap("Handouts");
        tap("Show beside the map: Come at dusk.");
        assertEquals(boundsOnTv("handout").getMinX(), party + tvCamera().width(), 1);
        tap("Take it down");
        assertEquals(Optional.empty(), onTv("handout"));
        assertEquals(WIDTH - party, tvCamera().width(), 1);

        library();
        tap("Rename the campaign");
        run(() -> ((TextField) scene.lookup("#campaign .text-field")).setText("Salt and Ash"));
        tap("Keep this name");
        tap("Continue");
        tap("Hide the TV behind the curtain");
        assertEquals("Salt and Ash", ask(() -> ((Text) tvScene().lookup("#curtain Text")).getText()));
    }

    @Test
    void aSecondCampaignHasItsOwnEncountersAndGameAndOpensFromItsExport() throws Exception {
        Files.write(files.resolve("cellar.png"), TestPictures.png(300, 200));
        launch(Fights.cinematic());
        useFolder();
        library();
        tap("New campaign");
        run(() -> ((TextField) scene.lookup("#campaign .text-field")).setText("Nights"));
        tap("Choose its game");
        tap("Countdown");
        assertHides("Yard");
        tap("Open a file");
        tap("cellar.png");
        until(() -> tablet.campaign().campaign().name().equals("Nights"));
        assertEquals("Countdown", now().rules().name());

        library();
        tap("Export the campaign");
        tap("Save here");
        until(() -> Files.exists(files.resolve("Nights.highground")));
        tap("Delete the campaign");
        assertEquals("Yard", now().name());
        tap("Open a file");
        tap("Nights.highground");
        until(() -> tablet.campaign().campaign().name().equals("Nights"));
        assertTrue(now().board().backdrop().isPresent());
    }

    @Test
    void aMapsPictureComesUpOnTheTvWhenTheCurtainLifts() throws Exception {
        launch(Fights.cinematic());
        turnOn();
        Path cave = Files.write(files.resolve("cave.png"), TestPictures.png(1400, 420));
        run(() -> tablet.openHanded(cave));
        until(() -> tablet.table().truth().board().backdrop().isPresent());
        tap("Show the map on the TV");
        until(() ->
                IntStream.of(tvPixels()).filter(pixel -> pixel == 0xff336699).count() > WIDTH * HEIGHT / 10);
        assertTrue(onTv("curtain").isEmpty());
    }
}

package highground.ui.tablet.sheet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Encounter;
import highground.combat.figure.Condition;
import highground.combat.figure.Profile;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.pictures.TestPictures;
import highground.rules.countdown.Countdown;
import highground.table.Fights;
import highground.ui.tablet.Finger;
import highground.ui.tablet.TabletRig;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Settings;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SheetsTest extends TabletRig {
    private static final int MOST_GESTURES = 15;

    private void launch(Encounter encounter, int width, int height) throws Exception {
        launch(encounter);
        quit();
        launch(width, height);
    }

    /** The rig scrolls for free, so a count of gestures is only true of a page that has nothing to scroll. */
    private void onOnePage(String... buttons) {
        for (String button : buttons) {
            double spare = ask(() -> {
                ScrollPane pane = (ScrollPane) scene.lookup("#drawer .scroll-pane");
                return pane.getContent().getLayoutBounds().getHeight()
                        - pane.getViewportBounds().getHeight();
            });
            assertTrue(spare <= 0, spare + " pixels are out of view before " + button);
            tap(button);
        }
    }

    /** Only the tap on the field counts, since names are of any length. */
    private void name(String... letters) {
        tap(ask(() -> scene.lookup("#drawer .text-field").localToScreen(200, 20)));
        Stream.of(letters).forEach(this::tap);
        gestures -= letters.length;
    }

    private Profile placed(String name) {
        tap(at(new Cell(8, 8)));
        return now().figures().stream()
                .filter(figure -> figure.name().equals(name))
                .findFirst()
                .orElseThrow()
                .profile();
    }

    private static List<Integer> numbers(Profile profile, String keys) {
        return Stream.of(keys.split(" "))
                .map(key -> profile.sheet().number(key, -1))
                .toList();
    }

    private void openSheet(String id) {
        hold(at(id), () -> tablet.panel().isPresent());
        tap("Sheet");
    }

    @ParameterizedTest
    @CsvSource({"1280,800", "1024,768", "800,1280"})
    void aCinematicHeroIsMadeOnOnePageAndTheKeypadStaysOnItsField(int width, int height) throws Exception {
        launch(Fights.cinematic(), width, height);
        tap("Add figures");
        tap("New hero");
        onOnePage("Start from Ana");
        name("I", "d", "a");
        Stream.of(
                        "Strength",
                        "Key 3",
                        "Key 2",
                        "Dexterity",
                        "Key 5",
                        "Dexterity",
                        "Combat",
                        "Key 2",
                        "Sword",
                        "Pistol",
                        "Keep and place")
                .forEach(this::tap);

        Profile ida = placed("Ida");
        assertEquals(List.of(2, 5, 2), numbers(ida, "strength dexterity combat"));
        assertEquals(List.of("pistol"), ida.sheet().texts("weapons"));
    }

    @Test
    void aCasterWithASpellOfHerOwnCanCastAfterFifteenGestures() throws Exception {
        launch(Fights.cinematic());
        tap("Add figures");
        gestures = 0;
        tap("New hero");
        name("I", "d", "a");
        Stream.of("Add a power", "Essence", "Key 3", "Range", "Key 9", "Damage", "Key 9", "Back")
                .forEach(this::tap);
        assertShows("cannot be cast");
        tap("Give Channeling");
        assertHides("cannot be cast");
        tap("Keep and place");
        assertEquals(1, placed("Ida").sheet().groups("powers").size());
        assertTrue(gestures <= MOST_GESTURES, gestures + " gestures");
    }

    @ParameterizedTest
    @EnumSource
    void aLargeNumberIsTypedAndOneOutOfRangeGivesTheLimit(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());
        openSheet("bodo");
        Stream.of("Armor", "Another number", "Key 2", "Key 5", "Key 7").forEach(this::tap);
        assertShows("Armor goes from 0 to 99.");
        Stream.of("Walk", "Key 7", "Key .", "Key 6", "Erase a digit", "Key 5", "Done")
                .forEach(this::tap);

        assertEquals(99, now().figure("bodo").sheet().number("armor", 0));
        assertEquals(7.5, now().figure("bodo").sheet().decimal("walk", 0));
    }

    @Test
    void aSidePanelsNumberHasAKeypadToo() throws Exception {
        launch(Fights.cinematic());
        hold(at("bodo"), () -> tablet.panel().isPresent());
        Stream.of(
                        "Condition",
                        "Turns",
                        "Key 12",
                        "Modifier",
                        "Another number",
                        "Key −",
                        "Key 1",
                        "Key 5",
                        "Key OK",
                        "Pin it")
                .forEach(this::tap);

        assertEquals(
                List.of(new Condition("Stunned", 12, -15)), now().figure("bodo").conditions());
    }

    @Test
    void aStrayTapOnATemplateLosesNothing() throws Exception {
        launch(Fights.cinematic());
        Stream.of(
                        "Add figures",
                        "New hero",
                        "Start from Ana",
                        "Strength",
                        "Key 9",
                        "Start from Bodo",
                        "Start from Cleo",
                        "Start from Your own",
                        "Keep and place")
                .forEach(this::tap);

        assertEquals(List.of(9, 4), numbers(placed("Hero"), "strength dexterity"));
    }

    @Test
    void anEntryIsAddedAndRemovedWhileTheKeypadIsOnIt() throws Exception {
        launch(Fights.cinematic());
        openSheet("bodo");
        Stream.of("Add a Skill", "Level", "Remove Lore", "Add a Skill", "Level", "Key 4", "Done")
                .forEach(this::tap);

        assertEquals(
                List.of(Values.of("level", 4)), now().figure("bodo").sheet().groups("skills"));
    }

    @ParameterizedTest
    @EnumSource
    void aPortraitIsThePartOfThePictureInTheCircle(Finger by) throws Exception {
        finger = by;
        launch(Fights.cinematic());
        Path photos = Files.createDirectories(folder.resolve("Photos"));
        Files.write(
                photos.resolve("group.png"),
                TestPictures.of("png", 900, 600, (x, y) -> x > 580 && y > 280 ? 0xff0000 : 0x0000ff));
        run(() -> new Settings(home.preferences()).rememberFolder(FileRequest.Kind.PORTRAIT, photos));
        openSheet("bodo");
        Stream.of("Picture", "group.png", "Closer", "Closer", "Use this crop", "Crop the portrait", "Closer", "Closer")
                .forEach(this::tap);
        Point2D corner = ask(() -> scene.lookup("#crop").localToScreen(460, 460));
        drag(corner, corner.subtract(440, 440));
        tap("Use this crop");
        tap("Done");

        BufferedImage face = ImageIO.read(home.pictures()
                .file(now().figure("bodo").profile().portrait())
                .orElseThrow()
                .toFile());
        assertEquals(246, face.getWidth());
        assertEquals(List.of(0xffff0000, 0xffff0000), List.of(face.getRGB(2, 2), face.getRGB(243, 243)));
    }

    @ParameterizedTest
    @CsvSource({"1280,800", "1024,768", "800,1280"})
    void aCountdownHeroIsMadeOnOnePage(int width, int height) throws Exception {
        launch(Encounter.on("Night", new Countdown(), Fights.yard()), width, height);
        tap("Add figures");
        gestures = 0;

        tap("New hero");
        onOnePage("Start from Wren");
        name("I", "d", "a");
        tap("Physical");
        onOnePage(
                "Key 6",
                "Mental",
                "Key 3",
                "Actions",
                "Key 2",
                "Health",
                "Key 8",
                "When full: Blood",
                "Key 13",
                "When full: Willpower",
                "Key 9",
                "Uses a round",
                "Key 2",
                "Remove Quickening",
                "Keep and place");
        Profile ida = placed("Ida");
        assertEquals(List.of(6, 3, 2, 8), numbers(ida, "physical mental actions health"));
        assertEquals(
                List.of(13, 9),
                ida.sheet().groups("pools").stream()
                        .map(pool -> pool.number("size", 0))
                        .toList());
        assertEquals(2, ida.sheet().groups("merits").getFirst().number("uses", 0));
        assertEquals(List.of(Values.of("name", "Mist form")), ida.sheet().groups("disciplines"));
    }

    @Test
    void aLongEntryHasThePageToItself() throws Exception {
        launch(Fights.cinematic());
        openSheet("bodo");
        Stream.of("Add an item", "Remove Item", "Add an item", "How many", "Key 3", "Key OK", "Back")
                .forEach(this::tap);
        assertShows("Attributes");
        tap("Done");

        assertEquals(
                List.of(Values.of("count", 3)), now().figure("bodo").sheet().groups("items"));
    }
}

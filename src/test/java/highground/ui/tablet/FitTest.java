package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.pictures.TestPictures;
import highground.rules.countdown.Countdown;
import highground.session.Guest;
import highground.storage.library.ReadyFigures;
import highground.table.Fights;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Settings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javax.imageio.ImageIO;
import org.controlsfx.control.ToggleSwitch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every panel at every screen size. With -Dshots=FOLDER it also leaves a picture of each, to be looked at. */
class FitTest extends TabletRig {
    private final Set<String> faults = new TreeSet<>();
    private String size;

    @ParameterizedTest
    @CsvSource({"1280,800", "1024,768", "800,1280", "1920,1080"})
    void nothingIsClippedTinyNamelessOrFaint(int width, int height) throws Exception {
        size = width + "x" + height;
        launch(width, height);
        run(() -> new Settings(home.preferences()).set(Settings.MOTION.key(), false));
        Path maps = Files.createDirectories(folder.resolve("Maps/Caves")).getParent();
        Files.write(maps.resolve("The old mill at dusk [30x20].png"), TestPictures.png(300, 200));
        Files.writeString(maps.resolve("Crypt.dungeondraft_map"), "{}");
        run(() -> new Settings(home.preferences()).rememberFolder(FileRequest.Kind.MAP, maps));
        look("play", "Ana", "Condition", "Knock down", "Close the panel");
        look("down", "Undo", "End turn", "More", "Channel");
        look("channel", "Gather and hold", "End turn", "Suggest");
        look("suggestion", "End turn", "End turn", "End turn", "End turn", "End turn", "End turn");
        look("essence");
        run(() -> {
            while (tablet.table().canUndo(tablet.seat().seat().viewer())) {
                tablet.table().undo(tablet.seat().seat().viewer());
            }
        });
        drag(at("ana"), at("goon-1"));
        look("attack", "Close the panel", "More");
        look("more", "Use a Skill");
        look("skill", "GM’s modifier", "On this roll");
        look("card-keypad", "Close the panel", "Ana");
        look("figure", "Sheet");
        look("sheet", "Strength");
        look("keypad", "Walk");
        look("digits", "Key OK", "Rope");
        look("item", "Back", "Icon");
        look("icons", "Icon");
        tap(ask(() -> scene.lookup(".text-field").localToScreen(200, 20)));
        look("keyboard", "OK", "Done", "Tools", "Log");
        look("log", "Close the panel", "Add figures");
        look("roster", "New hero", "Start from Ilvar", "Strength");
        look("template", "Gust");
        look("power", "Close the panel", "Add figures", "Goon");
        look("place", "Cancel", "Tools", "Place by hand");
        look("hand", "Done", "Fog and secrets");
        look("fog", "Tools", "Handouts");
        look("handouts", "Write a text");
        look("handout", "Close the panel", "Tools", "Ruler and marks");
        look("tools", "Done", "Edit map");
        look("editor", "Done", "Menu");
        look("menu", "How hard is this?");
        until(() -> scene.lookup(".heat") != null);
        look("rating", "Menu", "Invite");
        look("invite", "Let devices join");
        until(() -> tablet.session().guests().invitation().isPresent());
        run(() -> tablet.session().guests().join(Guest.Role.TV, ""));
        look("invited", "GM’s seat");
        look("invite-gm", "Stop sharing", "Menu", "Settings", "About");
        look("about", "Try the screen");
        look("hardware", "Close the panel", "Menu", "Settings");
        look("settings", "Set a PIN");
        look("pin", "Menu", "Settings", "House rules");
        look("house", "Menu", "End fight");
        look("aftermath", "Move together", "Start fight");
        look("start", "Menu", "Library");
        look("library", "New campaign");
        look("new-campaign", "Cancel", "Open a file");
        until(() -> scene.lookup("#files .thumbnail ImageView") != null);
        look("files", "Caves");
        until(() -> scene.lookup(".files-notice").isVisible());
        look("no-files", "Cancel", "Continue", "Undo", "Table mode");
        look("table");

        assertEquals(Set.of(), faults);
    }

    @ParameterizedTest
    @CsvSource({"1280,800", "1024,768", "800,1280", "1920,1080"})
    void norIsAnythingInCountdown(int width, int height) throws Exception {
        size = width + "x" + height;
        List<Profile> ready = ReadyFigures.of(new Countdown());
        launch(Encounter.on("Night", new Countdown(), Fights.yard())
                .withFigures(List.of(
                        Figure.of("odile", ready.getFirst(), new Cell(6, 6)),
                        Figure.of("tobias", ready.get(1), new Cell(4, 6)))));
        quit();
        launch(width, height);
        run(() -> tablet.seat().send(new Act(Action.of(Action.START, ""))));
        // The dock picks the buttons that fit only after it is laid out.
        run(this::layOut);
        look("countdown", "Odile Varenne");
        look("pools", "Sheet", "Physical");
        look("countdown-sheet", "Done");
        run(() -> take(Action.of("discipline", "odile").with(Action.TARGET, "tobias")));
        look("discipline", "Use · 1 action");
        look("defense");
        assertEquals(Set.of(), faults);
    }

    @Test
    void eachScreenHasFewControls() throws Exception {
        size = "first";
        launch(1280, 800);
        assertAtMost(16, controls(node -> !isIn(node, "#strip") && !isIn(node, ".coach")));
        tap("Menu");
        assertAtMost(7, controls(node -> isIn(node, ".drawer-body")));
        tap("Ana");
        assertAtMost(8, controls(node -> isIn(node, ".drawer-body")));
        tap("Close the panel");
        drag(at("ana"), at("goon-1"));
        assertAtMost(
                8,
                controls(node -> isIn(node, ".drawer") && !node.getStyleClass().contains("die")));
        tap("Edit map");
        tap("Height");
        assertAtMost(25, controls(node -> !isIn(node, "#strip") && !isIn(node, ".coach")));
    }

    @Test
    void noChoiceAndNoChangeOfFigureMovesAButton() throws Exception {
        launch(1280, 800);
        drag(at("ana"), at("goon-1"));
        tap("Maneuvers");
        for (String choice : List.of("Kick", "Takedown", "Sword")) {
            Point2D button = find(choice);
            Map<String, Bounds> before = places(".drawer");
            tap(button);
            assertStay(before, places(".drawer"));
        }
        tap("Close the panel");
        for (int turn = 0; turn < 6; turn++) {
            Map<String, Bounds> before = places(".bar");
            tap("End turn");
            assertStay(before, places(".bar"));
        }
    }

    private Map<String, Bounds> places(String within) {
        return ask(() -> shown().filter(node -> node instanceof ButtonBase && isIn(node, within))
                .collect(Collectors.toMap(
                        TabletRig::nameOf, node -> node.localToScene(node.getLayoutBounds()), (first, _) -> first)));
    }

    private static void assertStay(Map<String, Bounds> before, Map<String, Bounds> after) {
        assertTrue(after.keySet().stream().filter(before::containsKey).count() > 3);
        after.forEach((name, place) -> assertEquals(before.getOrDefault(name, place), place, name));
    }

    private List<String> controls(Predicate<Node> counted) {
        return ask(() -> shown().filter(node -> node instanceof ButtonBase)
                .filter(counted)
                .map(TabletRig::nameOf)
                .toList());
    }

    private static void assertAtMost(int most, List<String> controls) {
        assertTrue(!controls.isEmpty() && controls.size() <= most, controls::toString);
    }

    private static boolean isIn(Node node, String selector) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .anyMatch(each -> selector.equals("#" + each.getId())
                        || each.getStyleClass().contains(selector.substring(1)));
    }

    private void look(String screen, String... then) throws IOException {
        ask(() -> {
            shown().filter(node -> node instanceof Labeled && !(node instanceof ToggleSwitch))
                    .forEach(node -> judge(screen, (Labeled) node));
            return null;
        });
        if (System.getProperty("shots") != null) {
            Image image = ask(() -> {
                tablet.mapTools().map().settle();
                return scene.snapshot(null);
            });
            int width = (int) image.getWidth();
            BufferedImage copy = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_ARGB);
            int[] pixels = new int[width * copy.getHeight()];
            image.getPixelReader()
                    .getPixels(0, 0, width, copy.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
            copy.setRGB(0, 0, width, copy.getHeight(), pixels, 0, width);
            ImageIO.write(
                    copy,
                    "png",
                    Path.of(System.getProperty("shots"), size + "-" + screen + ".png")
                            .toFile());
        }
        Stream.of(then).forEach(this::tap);
    }

    private void judge(String screen, Labeled control) {
        String name = screen + ": “" + nameOf(control) + "”";
        Bounds bounds = control.localToScene(control.getLayoutBounds());
        boolean scrolls = Stream.iterate((Node) control, Objects::nonNull, Node::getParent)
                .anyMatch(ScrollPane.class::isInstance);
        if (!scrolls
                && (bounds.getMinX() < 0
                        || bounds.getMinY() < 0
                        || bounds.getMaxX() > scene.getWidth()
                        || bounds.getMaxY() > scene.getHeight())) {
            faults.add(name + " is off the screen");
        }
        if (control instanceof ButtonBase && Math.min(bounds.getWidth(), bounds.getHeight()) < 47.5) {
            faults.add(name + " is under 48 px");
        }
        if (control instanceof ButtonBase && nameOf(control).isBlank()) {
            faults.add(screen + ": a button has no name");
        }
        for (Node child : control.getChildrenUnmodifiable()) {
            if (child instanceof Text text
                    && !(child instanceof FontIcon)
                    && control.getText() != null
                    && !control.getText().isEmpty()) {
                if (!text.getText().equals(control.getText())) {
                    faults.add(name + " is cut short");
                }
                double contrast = contrast((Color) text.getFill(), behind(control));
                if (!control.isDisabled() && contrast < 4.5) {
                    faults.add(name + " has a contrast of " + Math.round(contrast * 10) / 10.0);
                }
            }
        }
    }

    private static Color behind(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .flatMap(each -> each instanceof Region region && region.getBackground() != null
                        ? region.getBackground().getFills().reversed().stream()
                        : Stream.empty())
                .flatMap(fill -> fill.getFill() instanceof Color color && color.getOpacity() > 0.8
                        ? Stream.of(color)
                        : Stream.empty())
                .findFirst()
                .orElse(Color.WHITE);
    }

    /** As WCAG defines it. */
    private static double contrast(Color a, Color b) {
        return (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
    }

    private static double luminance(Color color) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(color.getRed())
                + 0.7152 * linear.applyAsDouble(color.getGreen())
                + 0.0722 * linear.applyAsDouble(color.getBlue());
    }
}

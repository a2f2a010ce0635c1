package highground.ui.tablet.about;

import highground.storage.Assets;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.view.Version;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The version, and whose work ships with it. */
public final class AboutPanel implements Panel {
    private final VBox rows = new VBox(8);

    public AboutPanel(Panels panels) {
        rows.getChildren()
                .addAll(
                        Parts.label(Version.line(), "heading"),
                        Parts.row(
                                "Try the screen",
                                "Draws each finger, and names each display",
                                "mdi2g-gesture-tap",
                                () -> panels.openPanel(new HardwarePage())),
                        Parts.label("Made with", "strong"));
        Assets.lines("/assets/notices.txt").stream()
                .map(line -> line.split(" \\| ", 2))
                .forEach(notice -> rows.getChildren()
                        .add(new VBox(
                                Parts.label(notice[0], "small"), Parts.label(notice[1].replace(" | ", " · "), "dim"))));
    }

    @Override
    public String title() {
        return "About";
    }

    @Override
    public Node node() {
        return rows;
    }
}

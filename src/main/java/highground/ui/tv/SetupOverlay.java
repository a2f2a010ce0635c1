package highground.ui.tv;

import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.QrSquare;
import highground.view.tv.Invitation;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** What the TV shows over the map while it is being set up. */
final class SetupOverlay {
    private SetupOverlay() {}

    /** As many cells as fit, up to ten: a longer bar shows a smaller error. */
    static Node ruler(double cellPixels, boolean metric, double width, double height, double scale) {
        int cells = Math.clamp((long) (width * 0.85 / cellPixels), 1, 10);
        double length = cells * cellPixels;
        Text words = Fonts.text(
                "This bar should be " + (metric ? cells * 25 + " mm" : cells + (cells == 1 ? " inch" : " inches"))
                        + " long",
                Fonts.semibold(32 * scale),
                Palette.TEXT);
        double across = Math.max(length, Plates.width(words)) + 80 * scale;
        Group ruler = new Group(
                Plates.plate(across, 190 * scale, 20 * scale, Palette.BAR),
                Plates.at(words, (across - Plates.width(words)) / 2, 26 * scale));
        for (int i = 0; i < cells; i++) {
            Rectangle cell = new Rectangle((across - length) / 2 + i * cellPixels, 96 * scale, cellPixels, 56 * scale);
            cell.setFill(i % 2 == 0 ? Palette.TEXT : Palette.ACCENT);
            ruler.getChildren().add(cell);
        }
        ruler.setId("ruler");
        return Plates.at(ruler, (width - across) / 2, (height - 190 * scale) / 2);
    }

    /** Large enough to scan from the sofa. */
    static Node invitation(Invitation invitation, double width, double height, double room) {
        // Small enough to stay clear of the turn strip.
        double scale = 0.86 * room;
        QrSquare code = new QrSquare(invitation, 600 * scale);
        double across = 820 * scale;
        Group poster = new Group(
                Plates.plate(across, 930 * scale, 28 * scale, Palette.BAR),
                Plates.at(code, (across - Plates.width(code)) / 2, 130 * scale));
        List<Text> lines = List.of(
                Fonts.text("Scan to join", Fonts.bold(68 * scale), Palette.TEXT),
                Fonts.text("or open " + invitation.address(), Fonts.regular(42 * scale), Palette.DIM),
                Fonts.text("and type " + invitation.code(), Fonts.bold(56 * scale), Palette.GOLD));
        List<Integer> tops = List.of(26, 755, 818);
        for (int i = 0; i < lines.size(); i++) {
            poster.getChildren()
                    .add(Plates.at(lines.get(i), (across - Plates.width(lines.get(i))) / 2, tops.get(i) * scale));
        }
        poster.setId("invitation");
        return Plates.at(poster, (width - across) / 2, (height - 930 * scale) / 2);
    }
}

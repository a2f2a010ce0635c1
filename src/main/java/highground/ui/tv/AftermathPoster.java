package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.PortraitNode;
import highground.view.StripView;
import highground.view.panels.AftermathView;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Who won, how the party stands and who fell, shown large after the last blow. */
final class AftermathPoster extends Group {
    private static final double WIDTH = 1400;
    private static final double MARGIN = 60;
    private static final double COLUMN = 610;
    private static final double ROW = 132;
    private static final double FACE = 104;
    private static final double TOP = 210;
    private static final int MOST_NAMED = 8;

    AftermathPoster(PictureStore pictures, AftermathView view) {
        centered(Fonts.line(view.head().title(), Fonts.bold(92), Palette.GOLD, WIDTH - 2 * MARGIN), 26);
        centered(Fonts.text(view.length(), Fonts.regular(36), Palette.DIM), 138);
        int heroes = view.party().size();
        for (int i = 0; i < heroes; i++) {
            boolean alone = i == heroes - 1 && i % 2 == 0;
            double x = alone ? (WIDTH - COLUMN) / 2 : i % 2 == 0 ? MARGIN : WIDTH - MARGIN - COLUMN;
            getChildren().add(Plates.at(hero(pictures, view.party().get(i)), x, TOP + Math.floorDiv(i, 2) * ROW));
        }
        double y = TOP + Math.ceilDiv(heroes, 2) * ROW + 10;
        Text fallen = Fonts.text(
                fallen(view.fallen()), Fonts.semibold(44), view.fallen().isEmpty() ? Palette.DIM : Palette.BAD);
        fallen.setWrappingWidth(WIDTH - 2 * MARGIN);
        fallen.setTextAlignment(TextAlignment.CENTER);
        centered(fallen, y);
        Rectangle plate = Plates.plate(WIDTH, y + Plates.height(fallen) + 40, 28, Palette.BAR);
        plate.setStroke(Palette.GOLD);
        plate.setStrokeWidth(3);
        getChildren().addFirst(plate);
    }

    private void centered(Text text, double y) {
        getChildren().add(Plates.at(text, (WIDTH - Plates.width(text)) / 2, y));
    }

    private static String fallen(List<StripView.Entry> entries) {
        String names =
                entries.stream().limit(MOST_NAMED).map(StripView.Entry::name).collect(Collectors.joining(" · "));
        return entries.isEmpty()
                ? "Nobody fell"
                : "Fallen: " + names + (entries.size() > MOST_NAMED ? " and more" : "");
    }

    private static Group hero(PictureStore pictures, AftermathView.Hero hero) {
        double x = FACE + 20;
        double room = COLUMN - x;
        return new Group(
                Plates.at(new PortraitNode(pictures, hero.portrait(), FACE), 0, 4),
                Plates.at(Fonts.line(hero.name(), Fonts.semibold(42), Palette.TEXT, room), x, -2),
                Plates.at(Plates.lifeBar(hero.life(), room), x, 54),
                Plates.at(Fonts.line(hero.standing(), Fonts.regular(34), Palette.TEXT, room), x, 71));
    }
}

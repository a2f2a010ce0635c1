package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.PortraitNode;
import highground.view.SceneCard;
import highground.view.StripView;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Who fights and what stands out, shown large before the first blow. */
final class ScenePoster extends Group {
    private static final double WIDTH = 1160;
    private static final double COLUMN = 470;
    private static final double ROW = 78;
    private static final int MOST_ROWS = 6;

    ScenePoster(PictureStore pictures, SceneCard card) {
        Text title = Fonts.line(card.title(), Fonts.bold(58), Palette.TEXT, WIDTH - 100);
        getChildren().add(Plates.at(title, (WIDTH - Plates.width(title)) / 2, 36));
        column(pictures, card.party(), 56);
        column(pictures, card.others(), WIDTH - COLUMN - 20);
        double rows =
                Math.min(MOST_ROWS, Math.max(card.party().size(), card.others().size())) * ROW;
        if (!card.party().isEmpty() && !card.others().isEmpty()) {
            Text against = Fonts.text("against", Fonts.regular(28), Palette.DIM);
            getChildren().add(Plates.at(against, (WIDTH - Plates.width(against)) / 2, 140 + rows / 2 - 24));
        }
        double height = 140 + rows + 24;
        if (!card.landmarks().isEmpty()) {
            Text places = Fonts.text(
                    String.join("  ·  ", card.landmarks().stream().limit(10).toList()),
                    Fonts.semibold(30),
                    Palette.GOLD);
            places.setWrappingWidth(WIDTH - 100);
            places.setTextAlignment(TextAlignment.CENTER);
            getChildren().add(Plates.at(places, 50, height));
            height += Plates.height(places) + 40;
        }
        Rectangle plate = Plates.plate(WIDTH, height, 28, Palette.BAR);
        plate.setStroke(Palette.ACCENT);
        plate.setStrokeWidth(3);
        getChildren().addFirst(plate);
    }

    private void column(PictureStore pictures, List<StripView.Entry> entries, double x) {
        int shown = entries.size() > MOST_ROWS ? MOST_ROWS - 1 : entries.size();
        for (int i = 0; i < shown; i++) {
            getChildren()
                    .add(Plates.at(new PortraitNode(pictures, entries.get(i).portrait(), 66), x, 140 + i * ROW));
            getChildren()
                    .add(Plates.at(
                            Fonts.line(entries.get(i).name(), Fonts.semibold(36), Palette.TEXT, COLUMN - 100),
                            x + 84,
                            151 + i * ROW));
        }
        if (shown < entries.size()) {
            getChildren()
                    .add(Plates.at(
                            Fonts.text("and " + (entries.size() - shown) + " more", Fonts.regular(32), Palette.DIM),
                            x + 84,
                            153 + shown * ROW));
        }
    }
}

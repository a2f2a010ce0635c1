package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.PortraitNode;
import highground.view.StripView;
import highground.view.tv.SceneCard;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Who fights and what stands out, shown large before the first blow. */
final class ScenePoster extends Group {
    private static final double WIDTH = 1160;
    private static final double COLUMN = 470;
    private static final double GAP = 100;
    private static final double ROW = 78;
    private static final int MOST_ROWS = 6;

    ScenePoster(PictureStore pictures, SceneCard card) {
        Text title = Fonts.line(card.title(), Fonts.bold(58), Palette.TEXT, WIDTH - 100);
        getChildren().add(Plates.at(title, centered(title), 36));
        Group party = column(pictures, card.party());
        Group others = column(pictures, card.others());
        boolean twoSides = !card.party().isEmpty() && !card.others().isEmpty();
        getChildren()
                .addAll(
                        Plates.at(party, twoSides ? WIDTH / 2 - GAP - Plates.width(party) : centered(party), 0),
                        Plates.at(others, twoSides ? WIDTH / 2 + GAP : centered(others), 0));
        double rows =
                Math.min(MOST_ROWS, Math.max(card.party().size(), card.others().size())) * ROW;
        if (twoSides) {
            Text against = Fonts.text("against", Fonts.regular(28), Palette.DIM);
            getChildren().add(Plates.at(against, centered(against), 140 + rows / 2 - 24));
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

    private static double centered(Node node) {
        return (WIDTH - Plates.width(node)) / 2;
    }

    private static Group column(PictureStore pictures, List<StripView.Entry> entries) {
        Group column = new Group();
        int shown = entries.size() > MOST_ROWS ? MOST_ROWS - 1 : entries.size();
        for (int i = 0; i < shown; i++) {
            StripView.Entry entry = entries.get(i);
            Text name = Fonts.line(entry.name(), Fonts.semibold(36), Palette.TEXT, COLUMN - 110);
            column.getChildren().add(Plates.at(new PortraitNode(pictures, entry.portrait(), 66), 0, 140 + i * ROW));
            column.getChildren().add(Plates.at(name, 84, 151 + i * ROW));
        }
        if (shown < entries.size()) {
            Text more = Fonts.text("and " + (entries.size() - shown) + " more", Fonts.regular(32), Palette.DIM);
            column.getChildren().add(Plates.at(more, 84, 153 + shown * ROW));
        }
        return column;
    }
}

package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.touch.Bound;
import highground.view.StripView;
import highground.view.tv.SceneCard;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Who fights and what stands out, shown large before the first blow. */
public final class ScenePoster extends Bound<SceneCard> {
    private static final int MOST_ROWS = 6;

    @FXML
    private VBox party;

    @FXML
    private VBox others;

    private ScenePoster() {}

    static Node of(PictureStore pictures, SceneCard card) {
        ScenePoster poster = new ScenePoster();
        Parent root = poster.load();
        poster.bind(card);
        poster.bind("party", !card.party().isEmpty());
        poster.bind("others", !card.others().isEmpty());
        poster.bind("twoSides", !card.party().isEmpty() && !card.others().isEmpty());
        poster.bind(
                "places",
                String.join("  ·  ", card.landmarks().stream().limit(10).toList()));
        list(poster.party, pictures, card.party());
        list(poster.others, pictures, card.others());
        return Plates.sized(root);
    }

    private static void list(VBox column, PictureStore pictures, List<StripView.Entry> entries) {
        int shown = entries.size() > MOST_ROWS ? MOST_ROWS - 1 : entries.size();
        for (StripView.Entry entry : entries.subList(0, shown)) {
            Label name = new Label(entry.name(), new PortraitNode(pictures, entry.portrait(), 66));
            name.setGraphicTextGap(18);
            column.getChildren().add(name);
        }
        if (shown < entries.size()) {
            column.getChildren().add(Plates.label("and " + (entries.size() - shown) + " more", "note"));
        }
    }
}

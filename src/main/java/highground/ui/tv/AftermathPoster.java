package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.touch.Bound;
import highground.view.StripView;
import highground.view.panels.AftermathView;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Who won, how the party stands and who fell, shown large after the last blow. */
public final class AftermathPoster extends Bound<AftermathView> {
    private static final int MOST_NAMED = 8;

    @FXML
    private FlowPane party;

    private AftermathPoster() {}

    static Node of(PictureStore pictures, AftermathView view) {
        AftermathPoster poster = new AftermathPoster();
        Parent root = poster.load();
        poster.bind(view);
        String names = view.fallen().stream()
                .limit(MOST_NAMED)
                .map(StripView.Entry::name)
                .collect(Collectors.joining(" · "));
        poster.bind(
                "names",
                names.isEmpty() ? "" : "Fallen: " + names + (view.fallen().size() > MOST_NAMED ? " and more" : ""));
        for (AftermathView.Hero hero : view.party()) {
            VBox words = new VBox(
                    4, Plates.label(hero.name()), Plates.lifeBar(hero.life()), Plates.label(hero.standing(), "note"));
            words.setPrefWidth(480);
            poster.party.getChildren().add(new HBox(20, new PortraitNode(pictures, hero.portrait(), 104), words));
        }
        return Plates.sized(root);
    }
}

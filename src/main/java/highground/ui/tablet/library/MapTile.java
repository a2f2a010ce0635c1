package highground.ui.tablet.library;

import highground.combat.Encounter;
import highground.combat.game.Order;
import highground.forms.Phrases;
import highground.pictures.PictureStore;
import highground.table.views.Views;
import highground.ui.map.Thumbnails;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** One encounter or map in the library. Its picture comes when it is ready. */
final class MapTile extends VBox {
    private static final double WIDTH = 236;
    private static final double HEIGHT = 136;

    private final StackPane picture = new StackPane();
    private final Label note = Parts.line("", "dim");
    private final VBox words;

    MapTile(String name, String about, Runnable open) {
        getStyleClass().add("tile");
        setPrefWidth(WIDTH);
        setMaxWidth(WIDTH);
        picture.getStyleClass().add("thumbnail");
        picture.setMinSize(WIDTH, HEIGHT);
        Rectangle rounded = new Rectangle(WIDTH, HEIGHT + 24);
        rounded.setArcWidth(24);
        rounded.setArcHeight(24);
        picture.setClip(rounded);
        words = new VBox(Parts.line(name, "strong"), note);
        if (!about.isEmpty()) {
            words.getChildren().add(Parts.line(about, "dim"));
        }
        words.getStyleClass().add("tile-words");
        Button face = Parts.button("", "", open, "tile-face");
        VBox content = new VBox(picture, words);
        content.setPrefWidth(WIDTH);
        face.setGraphic(content);
        face.setAccessibleText("Open " + name);
        getChildren().add(face);
    }

    void draw(PictureStore pictures, Encounter encounter) {
        // Twice the size, so that it is sharp on a dense screen.
        ImageView view = new ImageView(
                Thumbnails.of(pictures, Views.of(encounter, Viewer.GM).map(), (int) (WIDTH * 2), (int) (HEIGHT * 2)));
        view.setFitWidth(WIDTH);
        view.setFitHeight(HEIGHT);
        picture.getChildren().setAll(view);
        Order order = encounter.order();
        int figures = encounter.figures().size();
        String who = figures == 0 ? "" : Phrases.count(figures, "figure");
        note.setText(Phrases.line(encounter.rules().name(), order.fighting() ? order.title() : who));
    }

    boolean isDrawn() {
        return !picture.getChildren().isEmpty();
    }

    void clearButtons() {
        getChildren().remove(1, getChildren().size());
    }

    void showUnreadable(String why) {
        picture.getChildren().setAll(Parts.label(why, "dim", "tile-words"));
    }

    void offerToParty(String name, Runnable take) {
        Button button = Parts.button("Take the party there", "mdi2a-account-group", take, "travel");
        button.setAccessibleText("Take the party to " + name);
        button.setMaxWidth(Double.MAX_VALUE);
        VBox.setMargin(button, new Insets(0, 0, 6, 0));
        getChildren().add(button);
    }

    void markParty() {
        Label here = Parts.line("The party is here", "party-here");
        here.setGraphic(Parts.icon("mdi2m-map-marker-account"));
        VBox.setMargin(here, new Insets(0, 0, 6, 0));
        getChildren().add(here);
    }

    void addButtons(Button... buttons) {
        HBox row = new HBox(buttons);
        Stream.of(buttons).forEach(button -> Parts.wide(button).getStyleClass().add("quiet"));
        getChildren().add(row);
    }

    void askName(String name, Consumer<String> renamed) {
        TextField field = new TextField(name);
        field.setAccessibleText("Name");
        field.setOnAction(_ -> renamed.accept(field.getText()));
        HBox row = new HBox(
                6,
                Parts.wide(field),
                Parts.iconButton("Keep this name", "mdi2c-check", () -> renamed.accept(field.getText())));
        row.setPadding(new Insets(6));
        getChildren().setAll(row, getChildren().getFirst());
        field.requestFocus();
    }
}

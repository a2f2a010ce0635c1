package highground.ui.tablet.parts;

import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A full-width button with a picture, a title and a second, dimmer line. FXML files can use it too. */
public final class Row extends Button {
    private final Label note = Parts.label("", "dim");

    private final Label title = Parts.label("", "strong");
    private final HBox content = new HBox(12);

    public Row() {
        VBox words = Parts.lines(1, title, note);
        // A button measures its graphic without a width, so wrapped lines need one of their own.
        words.setPrefWidth(285);
        content.getChildren().add(words);
        content.setAlignment(Pos.CENTER_LEFT);
        setGraphic(new Group(content));
        setMaxWidth(Double.MAX_VALUE);
        getStyleClass().add("row");
        setNote("");
    }

    Row(String title, Node picture) {
        this();
        setTitle(title);
        content.getChildren().addFirst(picture);
    }

    public String getTitle() {
        return title.getText();
    }

    public void setTitle(String text) {
        title.setText(text);
        setAccessibleText(text);
    }

    public String getIcon() {
        return content.getChildren().getFirst() instanceof FontIcon icon ? icon.getIconLiteral() : "";
    }

    public void setIcon(String name) {
        content.getChildren().addFirst(Parts.icon(name));
    }

    public String getNote() {
        return note.getText();
    }

    /** An empty one takes no room. */
    public void setNote(String text) {
        note.setText(text);
        Layouts.show(note, !text.isEmpty());
    }
}

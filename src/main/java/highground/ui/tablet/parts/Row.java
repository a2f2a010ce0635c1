package highground.ui.tablet.parts;

import javafx.beans.NamedArg;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A full-width button with a picture, a title and a second, dimmer line. FXML files can use it too. */
public final class Row extends Button {
    private final Label note = Parts.label("", "dim");

    public Row(@NamedArg("title") String title, @NamedArg("note") String note, @NamedArg("icon") String icon) {
        this(title, Parts.icon(icon));
        showNote(note);
    }

    Row(String title, Node picture) {
        VBox words = new VBox(1, Parts.label(title, "strong"), note);
        words.setAlignment(Pos.CENTER_LEFT);
        // A button measures its graphic without a width, so wrapped lines need one of their own.
        words.setPrefWidth(285);
        HBox content = new HBox(12, picture, words);
        content.setAlignment(Pos.CENTER_LEFT);
        setGraphic(new Group(content));
        setAccessibleText(title);
        setMaxWidth(Double.MAX_VALUE);
        getStyleClass().add("row");
    }

    /** An empty one takes no room. */
    public void showNote(String text) {
        note.setText(text);
        Layouts.show(note, !text.isEmpty());
    }
}

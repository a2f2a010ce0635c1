package highground.ui.tablet.editor;

import highground.ui.tablet.parts.Parts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;

/** A row of buttons, each a picture over a word, of which exactly one stays pressed. */
public final class ToolButtons<T> {
    private static final double NARROWEST_FACE = 42;

    private final ToggleGroup group = new ToggleGroup();
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private final ObjectProperty<T> chosen;

    public ToolButtons(T first) {
        chosen = new SimpleObjectProperty<>(first);
    }

    public ToolButtons<T> add(T value, String word, String icon) {
        return add(value, word, Parts.icon(icon));
    }

    public ToolButtons<T> add(T value, String word, Node picture) {
        ToggleButton button = styled(new ToggleButton(), word, picture);
        button.setToggleGroup(group);
        button.setSelected(value.equals(get()));
        button.setOnAction(_ -> choose(value));
        buttons.put(value, button);
        return this;
    }

    /** A plain button that looks like its neighbors in such a row. */
    public static Button action(String word, String icon, Runnable tap) {
        Button button = styled(new Button(), word, Parts.icon(icon));
        button.setOnAction(_ -> tap.run());
        return button;
    }

    /** It is as wide as its word, and takes a share of whatever room is left in the row. */
    private static <B extends ButtonBase> B styled(B button, String word, Node picture) {
        StackPane face = new StackPane(picture);
        face.setMinWidth(NARROWEST_FACE);
        button.setText(word);
        button.setAccessibleText(word);
        button.setGraphic(face);
        button.getStyleClass().add("tool");
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }

    public T get() {
        return chosen.get();
    }

    public void choose(T value) {
        buttons.forEach((own, button) -> button.setSelected(own.equals(value)));
        chosen.set(value);
    }

    /** Tells of the present choice at once, and then of each new one. */
    public void follow(Consumer<T> listener) {
        chosen.subscribe(listener);
    }

    public List<Node> buttons() {
        return List.copyOf(buttons.values());
    }
}

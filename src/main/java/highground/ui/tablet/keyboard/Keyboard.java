package highground.ui.tablet.keyboard;

import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Comes up whenever a text field is tapped, since a tablet may have no other. Real keys go on working. */
public final class Keyboard extends VBox {
    private static final List<List<String>> PAGES = List.of(
            List.of("1234567890", "qwertyuiop", "asdfghjkl’", "zxcvbnm-"),
            List.of("áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüßł", "!?.,:&()"));

    private @Nullable TextInputControl field;
    private int page;
    private boolean capital;

    public Keyboard() {
        super(5);
        setId("keyboard");
        getStyleClass().add("bar");
        Layouts.show(this, false);
    }

    public void serve(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> Platform.runLater(() -> follow(scene.getFocusOwner())));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, _ -> Layouts.show(this, false));
    }

    /** Only after the finger has lifted, since coming and going shifts whatever lies under it. */
    private void follow(@Nullable Node focused) {
        TextInputControl next = focused instanceof TextInputControl text && text.getScene() != null ? text : null;
        if (next != null && !next.equals(field)) {
            // A name is typed over; a long text is added to.
            if (next instanceof TextField) {
                next.selectAll();
            }
            capital = true;
            draw();
        }
        field = next;
        boolean appears = next != null && !isVisible();
        Layouts.show(this, next != null);
        if (next != null && appears) {
            // The keys take room from the panel, which may push the field out of view.
            Layouts.reveal(next);
        }
    }

    private void draw() {
        List<HBox> rows = PAGES.get(page).stream().map(this::row).toList();
        rows.getLast()
                .getChildren()
                .addFirst(key(
                        Parts.iconButton("Shift", "mdi2a-apple-keyboard-shift", () -> {
                            capital = !capital;
                            draw();
                        }),
                        1));
        rows.getLast()
                .getChildren()
                .add(key(
                        Parts.iconButton(
                                "Backspace",
                                "mdi2b-backspace-outline",
                                () -> edit(TextInputControl::deletePreviousChar)),
                        1));
        Button space = Parts.button("Space", "", () -> type(" "));
        Button other = Parts.button(page == 0 ? "é ! ?" : "abc", "", () -> {
            page = 1 - page;
            draw();
        });
        Button done = Parts.button(
                "OK",
                "mdi2k-keyboard-close",
                () -> edit(text -> {
                    text.fireEvent(new ActionEvent());
                    requestFocus();
                }),
                "primary");
        HBox last = new HBox(5, key(other, 2), key(space, 6), key(done, 2));
        last.setAlignment(Pos.CENTER);
        getChildren().setAll(rows);
        getChildren().add(last);
    }

    private HBox row(String letters) {
        HBox row = new HBox(5);
        row.setAlignment(Pos.CENTER);
        letters.codePoints()
                .map(letter -> capital ? Character.toUpperCase(letter) : letter)
                .mapToObj(Character::toString)
                .forEach(letter -> row.getChildren().add(key(Parts.button(letter, "", () -> type(letter)), 1)));
        return row;
    }

    private static Button key(Button button, int widths) {
        button.setFocusTraversable(false);
        button.getStyleClass().add("key");
        button.setPrefWidth(widths * 75 - 5);
        return button;
    }

    private void type(String letter) {
        edit(text -> text.replaceSelection(letter));
        // Most of what is typed here is a name.
        boolean next = letter.equals(" ") && field instanceof TextField;
        if (capital != next) {
            capital = next;
            draw();
        }
    }

    private void edit(Consumer<TextInputControl> change) {
        if (field != null) {
            change.accept(field);
        }
    }
}

package highground.ui.tablet.parts;

import highground.forms.Offer;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small controls that panels make from data. Users' text goes into them as text, underscores and all. */
public final class Parts {
    private Parts() {}

    /** Wraps when it is too long. */
    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Stays on one line, and is cut short when it is too long. */
    public static Label line(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    public static FontIcon icon(String name) {
        return new FontIcon(name);
    }

    /** For FXML, as {@code Parts.icon="mdi2m-menu"}. */
    public static void setIcon(Labeled control, String name) {
        control.setGraphic(icon(name));
    }

    public static ToggleButton toggle(String text, boolean on, Consumer<ToggleButton> tap, String... styles) {
        ToggleButton toggle = new ToggleButton(text);
        toggle.setMnemonicParsing(false);
        toggle.getStyleClass().addAll(styles);
        toggle.setSelected(on);
        toggle.setOnAction(_ -> tap.accept(toggle));
        return toggle;
    }

    /** Takes an empty icon name for none. */
    public static Button button(String text, String icon, Runnable tap, String... styles) {
        Button button = new Button(text, icon.isEmpty() ? null : icon(icon));
        button.setMnemonicParsing(false);
        button.setAccessibleText(text);
        button.getStyleClass().addAll(styles);
        button.setOnAction(_ -> tap.run());
        return button;
    }

    public static Button iconButton(String name, String icon, Runnable tap) {
        Button button = button("", icon, tap, "square");
        button.setAccessibleText(name);
        return button;
    }

    /** A full-width button with a second, dimmer line. */
    public static Button row(String text, String note, Node graphic, Runnable tap) {
        Row row = new Row(text, graphic);
        row.setNote(note);
        row.setOnAction(_ -> tap.run());
        return row;
    }

    public static Button row(String text, String note, String icon, Runnable tap) {
        return row(text, note, icon(icon.isEmpty() ? "mdi2c-chevron-right" : icon), tap);
    }

    /** A refused offer still takes a tap, to say why. */
    public static Button offerRow(Offer offer, Consumer<Offer> take) {
        Button button = row(
                offer.label(),
                offer.refusal().isEmpty() ? offer.price() : offer.refusal(),
                offer.icon(),
                () -> take.accept(offer));
        Layouts.style(button, "refused", !offer.refusal().isEmpty());
        return button;
    }

    /** Side by side, each in the middle of the row's height. */
    public static HBox across(double spacing, Node... nodes) {
        HBox row = new HBox(spacing, nodes);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Lines of words, to stand beside a picture or a button. */
    public static VBox lines(double spacing, Node... lines) {
        VBox words = new VBox(spacing, lines);
        words.setAlignment(Pos.CENTER_LEFT);
        return words;
    }

    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** Shares a row's width with its like. */
    public static <T extends Region> T wide(T control) {
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }

    /** Turns away whatever typing or pasting would make the text too long. */
    public static void limit(TextInputControl field, int longest, Runnable refused) {
        field.setTextFormatter(new TextFormatter<String>(change -> {
            if (change.isAdded() && change.getControlNewText().length() > longest) {
                change.setText("");
                change.setRange(change.getRangeStart(), change.getRangeStart());
                change.selectRange(change.getControlAnchor(), change.getControlCaretPosition());
                refused.run();
            }
            return change;
        }));
    }
}

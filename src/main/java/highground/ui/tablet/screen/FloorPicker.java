package highground.ui.tablet.screen;

import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitRow;
import highground.ui.tablet.parts.Layouts;
import highground.view.map.FloorView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/** A button for each floor, the highest on top, with who is on it. A map of one floor has none. */
final class FloorPicker extends VBox {
    private static final double FACE = 21;

    /** With more floors than this, the buttons are lower. */
    private static final int ROOMY = 5;

    private final PictureStore pictures;
    private final Consumer<Intent> intents;
    private final Map<Integer, ToggleButton> buttons = new HashMap<>();
    private List<FloorView.Entry> entries = List.of();
    private int shown;

    FloorPicker(PictureStore pictures, Consumer<Intent> intents) {
        super(4);
        this.pictures = pictures;
        this.intents = intents;
        setId("floors");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
    }

    void show(FloorView view) {
        shown = view.shown();
        if (!view.entries().equals(entries)) {
            entries = view.entries();
            getChildren().setAll(entries.stream().map(this::button).toList());
        }
        buttons.forEach((floor, button) -> button.setSelected(floor == shown));
    }

    /** The button of a floor is kept, so that a finger which is on it loses no tap. */
    private ToggleButton button(FloorView.Entry entry) {
        ToggleButton button = buttons.computeIfAbsent(entry.floor(), this::newButton);
        button.setText(entry.name());
        button.setAccessibleText("Show " + entry.name());
        button.setGraphic(entry.who().isEmpty() ? null : new PortraitRow(pictures, entry.who(), FACE));
        button.setContentDisplay(ContentDisplay.BOTTOM);
        Layouts.style(button, "acting", entry.acting());
        Layouts.style(button, "tight", entries.size() > ROOMY);
        return button;
    }

    private ToggleButton newButton(int floor) {
        ToggleButton button = new ToggleButton();
        button.getStyleClass().add("floor");
        button.setMnemonicParsing(false);
        button.setOnAction(_ -> pick(floor));
        // While one finger drags a token, another gets no mouse events.
        button.setOnTouchPressed(touch -> {
            if (touch.getTouchCount() > 1) {
                pick(floor);
            }
        });
        return button;
    }

    private void pick(int floor) {
        intents.accept(new Intent.ShowFloor(floor));
        buttons.forEach((own, button) -> button.setSelected(own == shown));
    }
}

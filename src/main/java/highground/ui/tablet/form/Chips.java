package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Option;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.controlsfx.control.SegmentedButton;

/** Options as buttons that stay pressed. */
final class Chips {
    private static final int LETTERS_IN_A_ROW = 36;

    private Chips() {}

    static Node one(Field.Choice field, String chosen, Consumer<String> choose, Consumer<String> say) {
        List<ToggleButton> chips = new ArrayList<>();
        for (Option option : field.options()) {
            ToggleButton chip = chip(option, option.id().equals(chosen));
            chip.setOnAction(_ -> {
                chips.forEach(other -> other.setSelected(other.equals(chip)));
                choose.accept(option.id());
                if (!option.refusal().isEmpty()) {
                    say.accept(option.refusal());
                }
            });
            chips.add(chip);
        }
        int longest = field.options().stream()
                .mapToInt(option ->
                        Math.max(option.label().length(), option.note().length() * 4 / 5) + 3)
                .max()
                .orElse(0);
        if (chips.size() * longest > LETTERS_IN_A_ROW + 6) {
            return flow(chips);
        }
        SegmentedButton segments = new SegmentedButton(chips.toArray(ToggleButton[]::new));
        segments.setMaxWidth(Double.MAX_VALUE);
        chips.forEach(Parts::wide);
        return segments;
    }

    static Node many(Field.Picks field, List<String> picked, Consumer<List<String>> pick, Consumer<String> say) {
        Map<String, ToggleButton> chips = new LinkedHashMap<>();
        for (Option option : field.options()) {
            ToggleButton chip = chip(option, picked.contains(option.id()));
            chip.setOnAction(_ -> {
                if (chip.isSelected() && !option.refusal().isEmpty()) {
                    chip.setSelected(false);
                    say.accept(option.refusal());
                } else {
                    pick.accept(chips.keySet().stream()
                            .filter(id -> Objects.requireNonNull(chips.get(id)).isSelected())
                            .toList());
                }
            });
            chips.put(option.id(), chip);
        }
        return flow(chips.values());
    }

    private static Node flow(Collection<ToggleButton> chips) {
        FlowPane flow = new FlowPane(6, 6);
        flow.setPrefWrapLength(340);
        flow.getChildren().addAll(chips);
        return flow;
    }

    private static ToggleButton chip(Option option, boolean selected) {
        ToggleButton chip = new ToggleButton(option.label());
        chip.setMnemonicParsing(false);
        chip.setAccessibleText(option.label());
        chip.getStyleClass().add("chip");
        chip.setMaxWidth(340);
        if (!option.note().isEmpty()) {
            chip.setGraphic(Parts.line(option.note(), "chip-note"));
            chip.setContentDisplay(ContentDisplay.BOTTOM);
        }
        chip.setSelected(selected);
        Layouts.style(chip, "refused", !option.refusal().isEmpty());
        return chip;
    }
}

package highground.ui.tablet.opening;

import highground.importers.OpenedMap;
import highground.importers.SceneChoices;
import highground.importers.SwapMap;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The floors of a scene, the scenes of a pack or the pages of a PDF, as buttons. Picking one puts it on the table. */
final class ChoiceRow {
    /** More than this many wait behind a button, so that they do not bury the rest of the panel. */
    private static final int SHOWN_AT_FIRST = 6;

    private final EncounterEditor editor;
    private final Panels panels;
    private final SceneChoices choices;
    private final Node panel;
    private final Consumer<OpenedMap> swapped;
    private final FlowPane chips = new FlowPane(6, 6);
    private final VBox node;

    ChoiceRow(EncounterEditor editor, Panels panels, SceneChoices choices, Node panel, Consumer<OpenedMap> swapped) {
        this.swapped = swapped;
        this.editor = editor;
        this.panels = panels;
        this.choices = choices;
        this.panel = panel;
        node = new VBox(6, Parts.label(choices.what(), "strong"), chips);
        chips.setPrefWrapLength(340);
        int count = choices.names().size();
        if (count <= SHOWN_AT_FIRST) {
            showAll();
        } else {
            chips.getChildren()
                    .setAll(chip(choices.chosen()), Parts.button("All " + count, "mdi2c-chevron-down", this::showAll));
        }
    }

    Node node() {
        return node;
    }

    private void showAll() {
        chips.getChildren()
                .setAll(IntStream.range(0, choices.names().size())
                        .mapToObj(this::chip)
                        .toList());
    }

    private ToggleButton chip(int number) {
        ToggleButton chip = Parts.toggle(
                choices.names().get(number), number == choices.chosen(), tapped -> pick(number, tapped), "chip");
        chip.setMaxWidth(340);
        return chip;
    }

    private void pick(int number, ToggleButton tapped) {
        tapped.setSelected(number == choices.chosen());
        String name = choices.names().get(number);
        panels.read("Opening " + name, () -> choices.open(number), other -> {
            // A panel that has gone away meanwhile may have left another encounter on the table.
            if (panel.getScene() != null && editor.send(new SwapMap(other.encounter(), name))) {
                swapped.accept(other);
            }
        });
    }
}

package highground.ui.tablet.dock;

import highground.forms.Offer;
import highground.seats.Intent;
import highground.ui.tablet.parts.Parts;
import highground.view.panels.DockView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** As many of the ruleset's buttons as fit in the dock; all of them are under More as well. */
final class DockButtons {
    private final Consumer<Intent> intents;
    private final HBox row;
    private DockView.Buttons wanted = new DockView.Buttons(false, List.of(), false, false, List.of());

    DockButtons(Consumer<Intent> intents, HBox row) {
        this.intents = intents;
        this.row = row;
        row.widthProperty().subscribe(() -> Platform.runLater(this::fit));
    }

    void show(DockView.Buttons next) {
        // Measuring buttons is slow, and most moves change none of them.
        if (!next.equals(wanted)) {
            wanted = next;
            fit();
        }
    }

    private void fit() {
        // Reading the width also has its next change reported.
        double room = row.getWidth();
        row.getChildren().clear();
        if (wanted.more()) {
            row.getChildren()
                    .add(Parts.button(
                            "More",
                            "mdi2d-dots-horizontal",
                            () -> intents.accept(new Intent.ListActions()),
                            "dock-button"));
        }
        int kept = row.getChildren().size();
        List<Button> buttons = new ArrayList<>();
        wanted.urgent().forEach(offer -> buttons.add(button(offer, "urgent")));
        if (wanted.suggest()) {
            buttons.add(Parts.button(
                    "Suggest",
                    "mdi2l-lightbulb-on-outline",
                    () -> intents.accept(new Intent.Suggest()),
                    "dock-button"));
        }
        if (wanted.attack()) {
            buttons.add(
                    Parts.button("Attack", "mdi2s-sword", () -> intents.accept(new Intent.Attack()), "dock-button"));
        }
        wanted.usual().forEach(offer -> buttons.add(button(offer, "plain")));
        for (Button button : buttons) {
            row.getChildren().add(row.getChildren().size() - kept, button);
            row.applyCss();
            double needed = row.getChildren().stream()
                    .mapToDouble(
                            child -> Math.ceil(Math.max(child.minWidth(-1), child.prefWidth(-1))) + row.getSpacing())
                    .sum();
            if (needed - row.getSpacing() > room) {
                row.getChildren().remove(button);
            }
        }
    }

    private Button button(Offer offer, String style) {
        return Parts.button(
                offer.label(),
                offer.icon(),
                () -> intents.accept(new Intent.Take(offer.action())),
                "dock-button",
                style);
    }
}

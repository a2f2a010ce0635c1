package highground.ui.tablet.screen;

import highground.seats.Intent;
import highground.ui.tablet.parts.FxmlPanel;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;

/** The tools that are not needed every turn. */
public final class ToolsPanel extends FxmlPanel<Record> {
    private final PanelFactory panels;
    private final Consumer<Intent> intents;

    ToolsPanel(PanelFactory panels, Consumer<Intent> intents, boolean prepares) {
        super("Tools");
        this.panels = panels;
        this.intents = intents;
        bind("prepares", prepares);
        load();
    }

    @FXML
    void ruler() {
        panels.ruler();
    }

    @FXML
    void dice() {
        intents.accept(new Intent.OpenDice());
    }

    @FXML
    void log() {
        panels.toggleLog();
    }

    @FXML
    void handouts() {
        panels.handouts();
    }

    @FXML
    void hand() {
        intents.accept(new Intent.Lift(List.of()));
    }
}

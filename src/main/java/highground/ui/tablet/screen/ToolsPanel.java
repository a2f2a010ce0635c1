package highground.ui.tablet.screen;

import highground.seats.Intent;
import highground.ui.tablet.parts.Panel;
import highground.ui.touch.Bound;
import highground.ui.touch.Fxml;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;

/** The tools that are not needed every turn. */
public final class ToolsPanel extends Bound<Record> implements Panel {
    private final PanelFactory panels;
    private final Consumer<Intent> intents;
    private final Node node;

    ToolsPanel(PanelFactory panels, Consumer<Intent> intents, boolean prepares) {
        this.panels = panels;
        this.intents = intents;
        bind("prepares", prepares);
        node = Fxml.load(this);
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

    @Override
    public String title() {
        return "Tools";
    }

    @Override
    public Node node() {
        return node;
    }
}

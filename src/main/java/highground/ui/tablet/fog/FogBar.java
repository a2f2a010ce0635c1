package highground.ui.tablet.fog;

import highground.combat.Fog;
import highground.geometry.CellSet;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;

/** The fog brushes. They take the dock's place, so that no panel covers the map while the GM draws on it. */
final class FogBar implements Panel {
    private final Desk desk;
    private final Parent root;

    @FXML
    private ToggleButton reveal;

    @FXML
    private ToggleButton cover;

    @FXML
    private ToggleGroup strokes;

    @FXML
    private ToggleGroup shapes;

    private FogBar(Desk desk) {
        this.desk = desk;
        root = Layouts.load(this);
        for (ToggleGroup group : List.of(strokes, shapes)) {
            group.selectedToggleProperty().addListener((_, was, now) -> {
                if (now == null) {
                    was.setSelected(true);
                } else {
                    takeTool();
                }
            });
        }
    }

    static void show(Desk desk, boolean revealing) {
        FogBar bar = new FogBar(desk);
        desk.closePanel();
        desk.openBar(bar);
        (revealing ? bar.reveal : bar.cover).setSelected(true);
    }

    private void takeTool() {
        Toggle shape = shapes.getSelectedToggle();
        if (shape != null) {
            FogStroke stroke =
                    new FogStroke(desk, FogStroke.Shape.valueOf((String) shape.getUserData()), reveal.isSelected());
            desk.useTool(reveal.isSelected() || cover.isSelected() ? stroke : null);
        }
    }

    @Override
    public String title() {
        return "Fog brushes";
    }

    @Override
    public Node node() {
        return root;
    }

    /** Undo may take the fog itself away. */
    @Override
    public void refresh() {
        if (desk.encounter().fog().mode() == Fog.Mode.NONE) {
            desk.closeBar();
        }
    }

    @Override
    public void closed() {
        desk.useTool(null);
        desk.map().sketch(CellSet.NONE, List.of());
    }

    @FXML
    void done() {
        desk.closeBar();
    }
}

package highground.ui.tablet.fog;

import highground.combat.seen.Fog;
import highground.geometry.CellSet;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.view.map.Brush;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;

/** The fog brushes. They take the dock's place, so that no panel covers the map while the GM draws on it. */
public final class FogBar extends FxmlPanel<Record> {
    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;

    @FXML
    private ToggleButton reveal;

    @FXML
    private ToggleButton cover;

    @FXML
    private ToggleGroup strokes;

    @FXML
    private ToggleGroup shapes;

    private FogBar(EncounterEditor editor, Panels panels, MapTools mapTools) {
        super("Fog brushes");
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        load();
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

    public static void show(EncounterEditor editor, Panels panels, MapTools mapTools, boolean revealing) {
        FogBar bar = new FogBar(editor, panels, mapTools);
        panels.closePanel();
        panels.openBar(bar);
        (revealing ? bar.reveal : bar.cover).setSelected(true);
    }

    private void takeTool() {
        Toggle shape = shapes.getSelectedToggle();
        if (shape != null) {
            FogStroke stroke = new FogStroke(
                    editor, mapTools.map(), Brush.valueOf((String) shape.getUserData()), reveal.isSelected());
            mapTools.useTool(reveal.isSelected() || cover.isSelected() ? stroke : null);
        }
    }

    /** Undo may take the fog itself away. */
    @Override
    public void refresh() {
        if (editor.encounter().fog().mode() == Fog.Mode.NONE) {
            panels.closeBar();
        }
    }

    @Override
    public void closed() {
        mapTools.useTool(null);
        mapTools.map().sketch(CellSet.NONE, List.of());
    }

    @FXML
    void done() {
        panels.closeBar();
    }
}

package highground.ui.tablet.fog;

import highground.combat.secrets.BrushFog;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.seats.EncounterEditor;
import highground.ui.map.MapPane;
import highground.ui.map.input.StrokeTool;
import highground.view.map.Brush;
import java.util.List;

/** A brush or a rectangle that reveals or covers. Until the finger lifts, only the GM sees where it has been. */
final class FogStroke implements StrokeTool {

    private final EncounterEditor editor;
    private final MapPane map;
    private final Brush shape;
    private final boolean reveal;

    private Point first = new Point(0, 0);
    private Point last = first;
    private CellSet cells = CellSet.NONE;

    FogStroke(EncounterEditor editor, MapPane map, Brush shape, boolean reveal) {
        this.editor = editor;
        this.map = map;
        this.shape = shape;
        this.reveal = reveal;
    }

    @Override
    public void began(Point at) {
        first = at;
        last = at;
        moved(at);
    }

    @Override
    public void moved(Point at) {
        Block map = editor.encounter().board().block();
        show(
                shape == Brush.RECTANGLE
                        ? shape.along(List.of(first, at), map)
                        : cells.plus(shape.along(List.of(last, at), map)));
        last = at;
    }

    private void show(CellSet next) {
        if (!next.equals(cells)) {
            cells = next;
            map.sketch(next, List.of());
        }
    }

    @Override
    public void ended(Point at) {
        moved(at);
        CellSet stroke = cells;
        cancelled();
        editor.send(new BrushFog(stroke, reveal, editor.floor()));
    }

    @Override
    public void cancelled() {

        show(CellSet.NONE);
    }
}

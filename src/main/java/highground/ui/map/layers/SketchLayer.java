package highground.ui.map.layers;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import java.util.List;
import javafx.scene.shape.PathElement;

/** What an editor's stroke would change. */
public final class SketchLayer extends Overlay {
    private CellSet cells = CellSet.NONE;
    private List<Segment> lines = List.of();

    public void sketch(CellSet nextCells, List<Segment> nextLines) {
        if (!nextCells.equals(cells) || !nextLines.equals(lines)) {
            cells = nextCells;
            lines = List.copyOf(nextLines);
            redraw();
        }
    }

    @Override
    void panned() {
        if (!cells.isEmpty()) {
            redraw();
        }
    }

    @Override
    void redraw() {
        sheet.getChildren().clear();
        if (!cells.isEmpty()) {
            Block visible = cells.block().within(viewport.cells());
            add(Outlines.filled(
                    Outlines.runs(visible, cells::contains, pixels(1)), Palette.faded(Palette.ACCENT, 0.38)));
            List<PathElement> rim = Outlines.rim(visible, cells::contains, (x, y, side) -> true, pixels(1), 0);
            add(Outlines.outlined(rim, Palette.TEXT, 1.5));
        }
        for (Segment line : lines) {
            add(line(List.of(line.from(), line.to()), Palette.ACCENT, Math.max(4, pixels(0.14))));
        }
    }
}

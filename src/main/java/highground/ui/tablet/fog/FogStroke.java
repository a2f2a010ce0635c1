package highground.ui.tablet.fog;

import highground.combat.secrets.BrushFog;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.seats.Preparation;
import highground.ui.map.MapPane;
import highground.ui.map.StrokeTool;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A brush or a rectangle that reveals or covers. Until the finger lifts, only the GM sees where it has been. */
final class FogStroke implements StrokeTool {
    enum Shape {
        SMALL(0),
        LARGE(2),
        RECTANGLE(0);

        private final int radius;

        Shape(int radius) {
            this.radius = radius;
        }
    }

    private final Preparation preparation;
    private final MapPane map;
    private final Shape shape;
    private final boolean reveal;
    private final Set<Cell> brushed = new HashSet<>();
    private Point first = new Point(0, 0);
    private Point last = first;
    private CellSet cells = CellSet.NONE;

    FogStroke(Preparation preparation, MapPane map, Shape shape, boolean reveal) {
        this.preparation = preparation;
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
        Block map = preparation.encounter().board().block();
        if (shape == Shape.RECTANGLE) {
            show(CellSet.of(Block.spanning(first.cell(), at.cell()).within(map)));
            return;
        }
        Segment swept = new Segment(last, at);
        last = at;
        int had = brushed.size();
        int dabs = 1 + (int) (swept.length() * 3);
        for (int dab = 0; dab <= dabs; dab++) {
            Cell middle = swept.at((double) dab / dabs).cell();
            for (Cell cell :
                    Block.square(middle, 1).grown(shape.radius).within(map).cells()) {
                if (cell.center().distanceTo(middle.center()) <= shape.radius + 0.5) {
                    brushed.add(cell);
                }
            }
        }
        if (brushed.size() > had) {
            show(CellSet.of(brushed));
        }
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
        preparation.send(new BrushFog(stroke, reveal, preparation.floor()));
    }

    @Override
    public void cancelled() {
        brushed.clear();
        show(CellSet.NONE);
    }
}

package highground.ui.tablet.editor;

import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.seats.EncounterEditor;
import highground.ui.map.MapPane;
import highground.ui.map.input.StrokeTool;
import highground.ui.tablet.parts.Panels;
import highground.view.LiveView;
import highground.view.map.MarkView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows a stroke while the finger is down, and carries it out when it lifts. */
final class Drawing implements StrokeTool {
    /** Points closer together than this, in cells, add nothing to a path. */
    private static final double GRAIN = 0.08;

    private final EncounterEditor editor;
    private final Panels panels;
    private final MapPane map;
    private final Tool tool;
    private final List<Point> path = new ArrayList<>();

    Drawing(EncounterEditor editor, Panels panels, MapPane map, Tool tool) {
        this.editor = editor;
        this.panels = panels;
        this.map = map;
        this.tool = tool;
    }

    @Override
    public void began(Point at) {
        path.clear();
        moved(at);
    }

    @Override
    public void moved(Point at) {
        if (path.isEmpty() || path.getLast().distanceTo(at) >= GRAIN) {
            StrokePreview preview = draftTo(at);
            map.sketch(preview.cells(), preview.lines());
            MarkView label = new MarkView(
                    List.of(),
                    false,
                    preview.size(
                            editor.encounter().board().cellWidth(),
                            editor.encounter().unit()),
                    at,
                    List.of());
            // On the tablet's own map, so that the TV shows nothing.
            map.showLive(LiveView.NONE.withMark(Optional.of(label)));
        }
    }

    @Override
    public void ended(Point at) {
        StrokePreview preview = draftTo(at);
        cancelled();
        preview.deed().accept(editor.onShownFloor(), panels);
    }

    @Override
    public void cancelled() {
        path.clear();
        map.sketch(CellSet.NONE, List.of());
        map.showLive(LiveView.NONE);
    }

    private StrokePreview draftTo(Point at) {
        path.add(at);
        return tool.draft()
                .apply(
                        new Stroke(path, map.camera().viewport().cellPixels()),
                        editor.onShownFloor().encounter());
    }
}

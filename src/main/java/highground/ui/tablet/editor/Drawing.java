package highground.ui.tablet.editor;

import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.ui.map.StrokeTool;
import highground.ui.tablet.parts.Desk;
import highground.view.LiveView;
import highground.view.MarkView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;

/** Shows a stroke while the finger is down, and carries it out when it lifts. */
final class Drawing implements StrokeTool {
    /** Points closer together than this, in cells, add nothing to a path. */
    private static final double GRAIN = 0.08;

    private final Desk desk;
    private final Tool tool;
    private final List<Point> path = new ArrayList<>();

    Drawing(Desk desk, Tool tool) {
        this.desk = desk;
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
            Draft draft = draftTo(at);
            desk.map().sketch(draft.cells(), draft.lines());
            MarkView label = new MarkView(
                    List.of(), false, draft.size(desk.encounter().board().cellWidth()), at, List.of());
            desk.showLive(viewer -> viewer == Viewer.GM ? LiveView.ofMark(label) : LiveView.NONE);
        }
    }

    @Override
    public void ended(Point at) {
        Draft draft = draftTo(at);
        cancelled();
        draft.deed().accept(desk);
    }

    @Override
    public void cancelled() {
        path.clear();
        desk.map().sketch(CellSet.NONE, List.of());
        desk.clearLive();
    }

    private Draft draftTo(Point at) {
        path.add(at);
        return tool.draft().apply(new Stroke(path), desk.encounter());
    }
}

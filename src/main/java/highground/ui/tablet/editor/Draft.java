package highground.ui.tablet.editor;

import highground.combat.Command;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.ui.tablet.desk.Desk;
import java.util.List;
import java.util.function.Consumer;

/** What a stroke would do if the finger lifted now: the cells and lines to show meanwhile, and the deed itself. */
record Draft(CellSet cells, List<Segment> lines, Consumer<Desk> deed) {
    static Draft of(CellSet cells, Command command) {
        return new Draft(cells, List.of(), desk -> desk.send(command));
    }

    static Draft of(List<Segment> lines, Command command) {
        return new Draft(CellSet.NONE, lines, desk -> desk.send(command));
    }
}

package highground.ui.tablet.editor;

import highground.combat.Command;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.geometry.Unit;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.function.BiConsumer;

/** What a stroke would do if the finger lifted now: the cells and lines to show meanwhile, and the edit itself. */
record StrokePreview(CellSet cells, List<Segment> lines, BiConsumer<EncounterEditor, Panels> deed) {
    static StrokePreview of(CellSet cells, Command command) {
        return new StrokePreview(cells, List.of(), (editor, _) -> editor.send(command));
    }

    static StrokePreview of(List<Segment> lines, Command command) {
        return new StrokePreview(CellSet.NONE, lines, (editor, _) -> editor.send(command));
    }

    static StrokePreview saying(String sentence) {
        return new StrokePreview(CellSet.NONE, List.of(), (_, panels) -> panels.say(sentence));
    }

    /** The length of a wall or the sides of a box, and nothing for any other shape. */
    String size(Meters cell, Unit unit) {
        if (lines.size() == 1) {
            return unit.show(cell.times(lines.getFirst().length()));
        }
        Block box = cells.block();
        return box.columns() * box.rows() > 1 && cells.equals(CellSet.of(box))
                ? unit.number(cell.times(box.columns())) + " × " + unit.show(cell.times(box.rows()))
                : "";
    }
}

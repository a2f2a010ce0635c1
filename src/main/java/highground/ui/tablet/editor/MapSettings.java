package highground.ui.tablet.editor;

import highground.board.Board;
import highground.combat.Command;
import highground.combat.commands.CommandBatch;
import highground.combat.edits.ResizeMap;
import highground.combat.edits.SetCellWidth;
import highground.combat.edits.ShowWallLines;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Meters;
import highground.seats.EncounterEditor;
import highground.ui.map.MapPane;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.opening.GridBar;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.HBox;

/** The panel for a map's size and scale. */
final class MapSettings {
    private static final String COLUMNS = "columns";
    private static final String ROWS = "rows";
    private static final String CELL = "cell";
    private static final String WALL_LINES = "wallLines";

    /** The stepper is too slow a way to a much larger map. */
    private static final List<Block> SIZES = List.of(
            new Block(0, 0, 30, 17),
            new Block(0, 0, 60, 34),
            new Block(0, 0, 150, 150),
            new Block(0, 0, Board.MAX_SIDE, Board.MAX_SIDE));

    private MapSettings() {}

    static void show(EncounterEditor editor, Panels panels, MapTools mapTools) {
        Board board = editor.encounter().board();
        List<Field> fields = new ArrayList<>(List.of(
                new Field.Count(COLUMNS, "Cells across", 1, Board.MAX_SIDE, board.columns()),
                new Field.Count(ROWS, "Cells down", 1, Board.MAX_SIDE, board.rows()),
                new Field.Measure(
                        CELL,
                        "A cell is",
                        Board.SMALLEST_CELL.value(),
                        Board.LARGEST_CELL.value(),
                        0.5,
                        board.cellWidth().value(),
                        "m")));
        board.backdrop()
                .ifPresent(picture ->
                        fields.add(new Field.Toggle(WALL_LINES, "Players see lines for walls", picture.wallLines())));
        FormPanel panel =
                new FormPanel(panels, "Map", _ -> Field.in(editor.encounter().unit(), fields), Values.NONE);
        HBox sizes = new HBox(6);
        for (Block size : SIZES) {
            sizes.getChildren()
                    .add(Parts.wide(Parts.button(
                            size.columns() + "×" + size.rows(),
                            "",
                            () -> panel.setDraft(
                                    panel.draft().with(COLUMNS, size.columns()).with(ROWS, size.rows())),
                            "chip")));
        }
        if (board.backdrop().isPresent()) {
            panel.above(Parts.row(
                    "Fix the grid",
                    "Lay it on the picture’s own squares",
                    "mdi2g-grid",
                    () -> GridBar.show(editor, panels, mapTools, () -> {})));
        }
        panels.openPanel(panel.above(Parts.label("The map grows and shrinks at its right and bottom edges.", "dim"))
                .above(sizes)
                .keeping(draft -> keep(editor, mapTools.map(), draft)));
    }

    private static boolean keep(EncounterEditor editor, MapPane map, Values draft) {
        Board board = editor.encounter().board();
        List<Command> changes = new ArrayList<>();
        ResizeMap size = new ResizeMap(draft.number(COLUMNS, board.columns()), draft.number(ROWS, board.rows()));
        boolean resized = size.columns() != board.columns() || size.rows() != board.rows();
        if (resized) {
            changes.add(size);
        }
        Meters cell = Meters.of(draft.decimal(CELL, board.cellWidth().value()));
        if (!cell.equals(board.cellWidth())) {
            changes.add(new SetCellWidth(cell));
        }
        board.backdrop()
                .filter(picture -> draft.flag(WALL_LINES, picture.wallLines()) != picture.wallLines())
                .ifPresent(picture -> changes.add(new ShowWallLines(!picture.wallLines())));
        boolean taken = changes.isEmpty() || editor.send(new CommandBatch(changes));
        if (taken && resized) {
            map.camera().fit();
        }
        return taken;
    }
}

package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Material;
import highground.combat.Encounter;
import highground.combat.edits.Area;
import highground.combat.edits.Paint;
import highground.combat.edits.TileChange;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import java.util.List;

/** How a stroke becomes cells. */
enum BrushShape {
    BRUSH("Brush", "mdi2b-brush"),
    WIDE("Wide", "mdi2f-format-paint"),
    BOX("Box", "mdi2v-vector-rectangle"),
    FILL("Fill", "mdi2f-format-color-fill");

    private final String word;
    private final String icon;

    BrushShape(String word, String icon) {
        this.word = word;
        this.icon = icon;
    }

    static ToolButtons<BrushShape> choices(BrushShape first, BrushShape... offered) {
        ToolButtons<BrushShape> buttons = new ToolButtons<>(first);
        for (BrushShape shape : offered) {
            buttons.add(shape, shape.word, shape.icon);
        }
        return buttons;
    }

    Area area(Stroke stroke) {
        List<Point> path = stroke.isTap() ? List.of(stroke.from()) : stroke.path();
        return switch (this) {
            case BRUSH -> new Area.Brush(path, 1);
            case WIDE -> new Area.Brush(path, 3);
            case BOX -> new Area.Rectangle(stroke.box());
            case FILL -> new Area.Fill(stroke.to().cell());
        };
    }

    /** A fill shows only where it will start, since flooding a large map at every move would lag behind the finger. */
    CellSet shown(Stroke stroke, Board board) {
        return (this == FILL ? Area.Brush.at(stroke.to().cell()) : area(stroke)).on(board);
    }

    /** On bare picture a fill follows the art, except that a tap in a walled room takes the whole room. */
    StrokePreview painting(Stroke stroke, Encounter encounter, TileChange change, ArtFill art) {
        Board board = encounter.board();
        Cell start = stroke.from().cell();
        boolean onArt = board.backdrop().isPresent()
                && board.contains(start)
                && board.tile(start).material() == Material.NONE;
        return this == FILL && onArt && (!stroke.isTap() || board.walls().isEmpty())
                ? art.painting(stroke, board, change)
                : painting(stroke, encounter, change);
    }

    StrokePreview painting(Stroke stroke, Encounter encounter, TileChange change) {
        return StrokePreview.of(shown(stroke, encounter.board()), new Paint(area(stroke), change));
    }
}

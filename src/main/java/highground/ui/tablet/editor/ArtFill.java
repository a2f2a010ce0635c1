package highground.ui.tablet.editor;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Wall;
import highground.combat.edits.Area;
import highground.combat.edits.Paint;
import highground.combat.edits.TileChange;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Shapes;
import highground.pictures.PictureStore;
import highground.pictures.outline.FloorFill;
import highground.pictures.outline.MapColors;
import highground.pictures.outline.Straightener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Fills the floor of a map's picture from where a finger came down. Dragging right or up widens the outline. */
final class ArtFill {
    static final String HINT = "Touch the floor, and drag right to widen the outline or left to narrow it.";

    /** A drag this long doubles the tolerance. */
    private static final double DOUBLING_PIXELS = 160;

    private final PictureStore pictures;
    private final Map<Place, CompletableFuture<MapColors>> colors = new HashMap<>();
    private Optional<Press> press = Optional.empty();

    private record Place(Backdrop picture, Block map) {}

    /** What is worked out once for a whole drag. */
    private record Press(Point at, Board board, FloorFill fill, int likeliest, Map<Integer, List<List<Point>>> rings) {}

    ArtFill(PictureStore pictures) {
        this.pictures = pictures;
    }

    /** Starts reading the picture, so that it is ready by the first touch. */
    Optional<CompletableFuture<MapColors>> prepare(Board board) {
        return board.backdrop()
                .flatMap(art -> pictures.picture(art.picture())
                        .map(picture -> colors.computeIfAbsent(
                                new Place(art, board.block()),
                                _ -> CompletableFuture.supplyAsync(() -> {
                                    try {
                                        return MapColors.of(picture, art, board.block());
                                    } catch (IOException unread) {
                                        throw new UncheckedIOException(unread);
                                    }
                                }))));
    }

    /** Gives the outline's rings to the function, or explains why there are none. */
    StrokePreview preview(Stroke stroke, Board board, Function<List<List<Point>>, StrokePreview> use) {
        Optional<CompletableFuture<MapColors>> read = prepare(board).filter(each -> !each.isCompletedExceptionally());
        if (read.isEmpty() || !read.get().isDone()) {
            return StrokePreview.saying(
                    read.isEmpty()
                            ? "This floor has no picture to follow."
                            : "The picture is still being read. Try again in a moment.");
        }
        if (!board.contains(stroke.from().cell())) {
            return StrokePreview.saying("That is off the map.");
        }
        Press now = press.filter(
                        old -> old.at().equals(stroke.from()) && old.board().equals(board))
                .orElseGet(() -> {
                    FloorFill fill = new FloorFill(
                            read.get().join(),
                            stroke.from(),
                            board.walls().stream().map(Wall::line).toList());
                    return new Press(stroke.from(), board, fill, fill.likeliest(), new HashMap<>());
                });
        press = Optional.of(now);
        double dragged = (stroke.to().x()
                        - stroke.from().x()
                        + stroke.from().y()
                        - stroke.to().y())
                * stroke.cellPixels();
        int tolerance =
                Math.clamp(Math.round(now.likeliest() * Math.pow(2, dragged / DOUBLING_PIXELS)), 1, FloorFill.WIDEST);
        List<List<Point>> rings = now.rings()
                .computeIfAbsent(tolerance, _ -> Straightener.rings(now.fill().within(tolerance)));
        return rings.isEmpty() ? StrokePreview.saying("No floor was found there. " + HINT) : use.apply(rings);
    }

    /** As a change of the cells inside the outline. */
    StrokePreview painting(Stroke stroke, Board board, TileChange change) {
        return preview(stroke, board, rings -> {
            CellSet cells = CellSet.NONE;
            for (List<Point> ring : rings) {
                // A ring within another is an island.
                CellSet inside = new Polygon(ring).cells();
                cells = cells.minus(inside).plus(inside.minus(cells));
            }
            Paint paint = new Paint(new Area.Cells(cells), change);
            return new StrokePreview(
                    cells.within(board.block()),
                    rings.stream().flatMap(ring -> Shapes.legs(ring).stream()).toList(),
                    (editor, _) -> editor.send(paint));
        });
    }
}

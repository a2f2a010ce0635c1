package highground.importers;

import highground.board.Board;
import highground.board.Enclosure;
import highground.board.Layout;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.pictures.Pixels;
import highground.pictures.Thumbnail;
import highground.pictures.collage.Layer;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Other programs' files do not say where an upper floor ends. Its art and its walls do. */
public final class UpperFloors {
    private static final int MINIATURE = 256;
    private static final double ALL = 0.97;

    private UpperFloors() {}

    /** Whatever lies outside its walls becomes air. A floor whose walls enclose nothing stays whole. */
    public static Layout withAirOutdoors(Layout layout) {
        CellSet indoors = indoors(layout.board());
        return indoors.isEmpty() ? layout : keeping(layout, indoors);
    }

    /** Takes the cells that the floor's own art covers, which decide unless that is all of them or mere furniture. */
    public static Layout withAir(Layout layout, CellSet drawn) {
        Block map = layout.board().block();
        CellSet indoors = indoors(layout.board());
        if (drawn.cells().size() >= ALL * map.columns() * map.rows()) {
            return withAirOutdoors(layout);
        }
        return keeping(
                layout,
                drawn.within(indoors).cells().size() * 2 < indoors.cells().size() ? drawn.plus(indoors) : drawn);
    }

    private static CellSet indoors(Board board) {
        return CellSet.of(board.block()).minus(Enclosure.outdoors(board));
    }

    public static Layout keeping(Layout layout, CellSet surface) {
        Board board = layout.board();
        return new Layout(
                board.withTiles(board.block(), (x, y) -> surface.contains(x, y) ? board.tile(x, y) : Tile.AIR),
                layout.doors());
    }

    /** The cells whose middles the pictures cover. One that cannot be decoded counts as opaque. */
    public static CellSet covered(List<Layer> layers, PicturePlacement frame, double square) {
        Map<Path, Optional<Pixels>> small = new HashMap<>();
        Block map = new Block(0, 0, frame.columns(), frame.rows());
        CellSet covered = CellSet.NONE;
        for (Layer layer : layers) {
            Rectangle2D bounds = layer.bounds();
            Block cells = Block.spanning(
                            frame.corner()
                                    .plus(bounds.getMinX() / square, bounds.getMinY() / square)
                                    .cell(),
                            frame.corner()
                                    .plus(bounds.getMaxX() / square, bounds.getMaxY() / square)
                                    .cell())
                    .within(map);
            try {
                AffineTransform back = layer.place().createInverse();
                Optional<Pixels> pixels = small.computeIfAbsent(layer.file(), UpperFloors::miniature);
                covered = covered.plus(CellSet.where(
                        cells,
                        (x, y) -> isOpaque(
                                pixels,
                                back.transform(
                                        new Point2D.Double(
                                                (x + 0.5 - frame.corner().x()) * square,
                                                (y + 0.5 - frame.corner().y()) * square),
                                        null))));
            } catch (NoninvertibleTransformException _) {
                // It has no area, and so covers nothing.
            }
        }
        return covered;
    }

    private static Optional<Pixels> miniature(Path file) {
        try {
            return Optional.of(Thumbnail.of(file, MINIATURE, () -> false));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static boolean isOpaque(Optional<Pixels> pixels, Point2D at) {
        return at.getX() >= 0
                && at.getY() >= 0
                && at.getX() < 1
                && at.getY() < 1
                && pixels.map(art ->
                                art.at((int) (at.getX() * art.width()), (int) (at.getY() * art.height())) >>> 24 >= 128)
                        .orElse(true);
    }
}

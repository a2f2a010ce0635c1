package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Segment;
import highground.paint.PixelRect;
import highground.paint.ground.Ground;
import highground.paint.ground.GroundInputs;
import highground.paint.tiles.LowerFloors;
import highground.pictures.Pixels;
import highground.ui.map.Thumbnails;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.Rectangle;

/** Samples of the map's own art, so that a button shows exactly what it will draw. */
final class Swatches {
    private static final int SIDE = 28;

    /** Twice the size shown, to be sharp on a dense screen. */
    private static final int PIXELS = 2 * SIDE;

    private Swatches() {}

    static Node of(Tile tile) {
        return of(Board.of(3, 3, (x, y) -> x == 1 && y == 1 ? tile : Tile.of(tile.material())));
    }

    static Node of(Wall.Kind kind) {
        Segment across = kind == Wall.Kind.WALL || kind == Wall.Kind.LOW
                ? Segment.of(0, 1.5, 3, 1.5)
                : Segment.of(1, 1.5, 2, 1.5);
        return of(Board.blank(3, 3, Material.SAND).withWalls(List.of(new Wall(across, kind))));
    }

    /** The middle cell of nine. */
    private static Node of(Board board) {
        int[] pixels = new Ground(
                        new GroundInputs(Layout.of(board), true, false),
                        Optional.empty(),
                        Optional.empty(),
                        false,
                        0,
                        LowerFloors.BOTTOMLESS)
                .paint(new PixelRect(PIXELS, PIXELS, PIXELS, PIXELS, PIXELS));
        Image image = Thumbnails.of(new Pixels(PIXELS, PIXELS, pixels));
        Rectangle swatch = new Rectangle(SIDE, SIDE, new ImagePattern(image));
        swatch.setArcWidth(10);
        swatch.setArcHeight(10);
        return swatch;
    }
}

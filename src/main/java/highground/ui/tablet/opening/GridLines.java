package highground.ui.tablet.opening;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.ui.map.MapPane;
import highground.ui.map.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** The grid in bright lines, while it is being judged. The one for play is too faint to compare with a picture's own. */
final class GridLines extends Group {
    private static final String ID = "grid-lines";
    private static final Color BRIGHT = Color.web("#6fe3ff", 0.8);

    /** In pixels. Lines that lie closer are fainter, or they would hide the picture. */
    private static final double ROOMY = 20;

    private final MapPane map;
    private Optional<Block> cells = Optional.empty();

    private GridLines(MapPane map) {
        this.map = map;
        setId(ID);
        setMouseTransparent(true);
        map.addControl(this);
        map.camera().viewportProperty().addListener((_, _, _) -> draw());
    }

    /** A map has one set of lines, whichever panel asks. */
    static GridLines of(MapPane map) {
        return map.lookup("#" + ID) instanceof GridLines lines ? lines : new GridLines(map);
    }

    void show(Block board) {
        cells = Optional.of(board);
        draw();
    }

    void hide() {
        cells = Optional.empty();
        draw();
    }

    private void draw() {
        Viewport viewport = map.camera().viewport();
        getChildren()
                .setAll(cells.map(board -> lines(board.within(viewport.cells()), viewport))
                        .orElse(List.of()));
    }

    private static List<Rectangle> lines(Block seen, Viewport viewport) {
        Point2D from = viewport.toPane(new Point(seen.x(), seen.y()));
        double cell = viewport.cellPixels();
        List<Rectangle> lines = new ArrayList<>();
        for (int column = 0; column <= seen.columns(); column++) {
            lines.add(new Rectangle(Math.floor(from.getX() + column * cell), from.getY(), 1, seen.rows() * cell));
        }
        for (int row = 0; row <= seen.rows(); row++) {
            lines.add(new Rectangle(from.getX(), Math.floor(from.getY() + row * cell), seen.columns() * cell, 1));
        }
        Color color = BRIGHT.deriveColor(0, 1, 1, Math.min(1, cell / ROOMY));
        lines.forEach(line -> line.setFill(color));
        return lines;
    }
}

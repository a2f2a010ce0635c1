package highground.bench;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.view.Viewer;
import highground.view.map.FogView;
import highground.view.map.MapView;
import highground.view.map.Token;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/**
 * The baseline: one screen as a Canvas that is drawn anew for every frame. It draws only what is in view, from a picture
 * that fits one texture, and leaves out our shading, outlines, labels and controls.
 */
final class CanvasRedraw {
    private final Canvas canvas = new Canvas(BothScreens.WIDTH, BothScreens.HEIGHT);
    private final Stage stage = new Stage(StageStyle.UNDECORATED);
    private final MapView view;
    private final Image picture;
    private final double cell;

    CanvasRedraw(MapView view, Image picture, double cell) {
        this.view = view;
        this.picture = picture;
        this.cell = cell;
        stage.setScene(new Scene(new Group(canvas)));
        stage.setX(0);
        stage.setY(0);
        stage.show();
    }

    void close() {
        stage.close();
    }

    void draw(int frame) {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        Board board = view.layout().board();
        double left = Math.rint(canvas.getWidth() / 2 - Reference.HALL.center().x() * cell);
        double top = Math.rint(canvas.getHeight() / 2 - Reference.HALL.center().y() * cell);
        Block seen = Block.spanning(
                        new Point(-left / cell, -top / cell).cell(),
                        new Point((canvas.getWidth() - left) / cell, (canvas.getHeight() - top) / cell).cell())
                .within(board.block());
        pen.setFill(Color.BLACK);
        pen.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.save();
        pen.translate(left, top);
        double source = picture.getWidth() / board.columns();
        pen.drawImage(
                picture,
                seen.x() * source,
                seen.y() * source,
                seen.columns() * source,
                seen.rows() * source,
                seen.x() * cell,
                seen.y() * cell,
                seen.columns() * cell,
                seen.rows() * cell);
        drawGround(pen, board, seen);
        drawFog(pen, view.fog().orElseThrow(), seen);
        drawFigures(pen, frame);
        pen.restore();
    }

    private void drawGround(GraphicsContext pen, Board board, Block seen) {
        for (Cell each : seen.cells()) {
            if (board.tile(each).ground() > 0) {
                pen.setFill(Color.gray(1, board.tile(each).ground() * 0.05));
                pen.fillRect(each.x() * cell, each.y() * cell, cell, cell);
            }
        }
        pen.setFill(Color.gray(0, 0.25));
        for (int x = seen.x(); x < seen.right(); x++) {
            pen.fillRect(x * cell, seen.y() * cell, 1, seen.rows() * cell);
        }
        for (int y = seen.y(); y < seen.bottom(); y++) {
            pen.fillRect(seen.x() * cell, y * cell, seen.columns() * cell, 1);
        }
        pen.setStroke(Color.LIGHTGRAY);
        pen.setLineWidth(cell / 8);
        for (Wall wall : board.wallsNear(seen)) {
            Point from = wall.line().at(0);
            Point to = wall.line().at(1);
            pen.strokeLine(from.x() * cell, from.y() * cell, to.x() * cell, to.y() * cell);
        }
    }

    /** A rectangle for each run of cells that are out of sight. */
    private void drawFog(GraphicsContext pen, FogView fog, Block seen) {
        pen.setFill(Color.gray(0, view.viewer() == Viewer.GM ? 0.6 : 1));
        for (int y = seen.y(); y < seen.bottom(); y++) {
            int from = seen.x();
            for (int x = seen.x(); x <= seen.right(); x++) {
                if (x == seen.right() || fog.sight().orElseThrow().cells().contains(x, y)) {
                    pen.fillRect(from * cell, y * cell, (x - from) * cell, cell);
                    from = x + 1;
                }
            }
        }
    }

    private void drawFigures(GraphicsContext pen, int frame) {
        for (Token token : view.tokens()) {
            double x = token.cells().x() * cell;
            double y = token.cells().y() * cell;
            if (token.acting()) {
                pen.setStroke(Color.GOLD);
                pen.strokeLine(x, y, x + frame % 40 * cell / 5, y + 3 * cell);
                x += frame % 40 * cell / 5;
                y += 3 * cell;
            }
            pen.setFill(Color.STEELBLUE);
            pen.fillOval(x, y, cell, cell);
            pen.setFill(Color.WHITE);
            pen.fillText(token.portrait().number(), x + cell / 3, y + cell * 0.6);
        }
    }
}

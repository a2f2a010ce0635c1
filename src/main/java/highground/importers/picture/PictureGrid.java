package highground.importers.picture;

import highground.board.Backdrop;
import highground.board.Board;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.importers.PicturePlacement;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A grid in a picture's own pixels. Sizes stay decimal, as a rounded square would drift off the art across the map.
 *
 * @param across the width of a square
 * @param down its height
 * @param left where any upright grid line lies
 * @param top where any level one lies
 */
public record PictureGrid(double across, double down, double left, double top) {
    /** In squares: how far a finger may miss a line that it aims for. */
    private static final double MISS = 0.12;

    public static PictureGrid of(double square) {
        return new PictureGrid(square, square, 0, 0);
    }

    /** The grid that the picture lies under now. */
    public static PictureGrid of(Backdrop picture) {
        double across = picture.pixelWidth() / picture.columns();
        double down = picture.pixelHeight() / picture.rows();
        return new PictureGrid(
                across, down, -picture.corner().x() * across, -picture.corner().y() * down);
    }

    /**
     * The grid that a box shows, which was dragged on the map over some of the picture's own squares.
     *
     * @param squares how many lie along its longer side
     */
    public static PictureGrid boxed(Backdrop picture, Point from, Point to, int squares) {
        PictureGrid now = of(picture);
        Point one = now.inPixels(from);
        Point other = now.inPixels(to);
        double width = Math.abs(other.x() - one.x());
        double height = Math.abs(other.y() - one.y());
        double rough = Math.max(width, height) / squares;
        Refusal.unless(
                rough >= 4 && Math.min(width, height) >= rough / 2,
                "Drag a box from corner to corner, over whole squares of the picture.");
        double columns = Math.rint(width / rough);
        double rows = Math.rint(height / rough);
        double square = (width + height) / (columns + rows);
        PictureGrid dragged = new PictureGrid(
                square,
                square,
                (one.x() + other.x() - columns * square) / 2,
                (one.y() + other.y() - rows * square) / 2);
        return dragged.fitted(picture, (int) columns, (int) rows).orElse(dragged);
    }

    /**
     * Most pictures hold a whole number of squares. If such a grid passes through the box's corners it is the one meant,
     * and it is exact where a finger's error would grow with every square.
     */
    private Optional<PictureGrid> fitted(Backdrop picture, int columns, int rows) {
        Point first = inPixels(new Point(0, 0));
        Point last = inPixels(new Point(columns, rows));
        ToDoubleFunction<PictureGrid> miss = grid -> DoubleStream.of(
                        first.x() / grid.across, last.x() / grid.across, first.y() / grid.down, last.y() / grid.down)
                .map(line -> Math.abs(line - Math.rint(line)))
                .max()
                .orElseThrow();
        return IntStream.rangeClosed(1, Board.MAX_SIDE)
                .mapToObj(count -> of(picture.pixelWidth() / (double) count))
                .filter(grid -> Math.abs(grid.across / across - 1) * Math.max(columns, rows) <= 2 * MISS)
                .filter(grid -> Math.abs(Math.IEEEremainder(picture.pixelHeight() / grid.down, 1)) <= 0.02)
                .filter(grid -> miss.applyAsDouble(grid) <= MISS)
                .min(Comparator.comparingDouble(miss));
    }

    public PictureGrid withSquare(double square) {
        return new PictureGrid(square, square, left, top);
    }

    public PictureGrid shifted(double right, double lower) {
        return new PictureGrid(across, down, left + right, top + lower);
    }

    Point inPixels(Point onMap) {
        return new Point(left + onMap.x() * across, top + onMap.y() * down);
    }

    Point inSquares(Point pixel) {
        return new Point((pixel.x() - left) / across, (pixel.y() - top) / down);
    }

    PicturePlacement frame(int width, int height) {
        Refusal.unless(across > 0 && down > 0, "A square cannot be that small.");
        return new PicturePlacement(inSquares(new Point(0, 0)), width / across, height / down);
    }
}

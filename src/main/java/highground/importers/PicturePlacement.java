package highground.importers;

import highground.board.Board;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Locale;

/**
 * Where a map's picture lies among its file's squares. The grid stays on the file's whole coordinates, so a picture
 * that was cropped or shifted off them starts partway into the first cell.
 */
public record PicturePlacement(Point origin, double width, double height) {
    /** Less of a square than this is rounding, and earns no row of its own. */
    private static final double SLIVER = 0.01;

    public PicturePlacement {
        checkSize(cells(origin.x(), width), cells(origin.y(), height));
    }

    public static void checkSize(double columns, double rows) {
        // Written out, such a size could run to hundreds of digits.
        Refusal.unless(
                Math.max(columns, rows) < 1e6,
                "The map would be a million squares across or more, and the limit is " + Board.MAX_SIDE + " a side.");
        Refusal.unless(
                Math.max(columns, rows) <= Board.MAX_SIDE,
                String.format(
                        Locale.US,
                        "The map would be %,.0f × %,.0f squares, and the limit is %d a side.",
                        columns,
                        rows,
                        Board.MAX_SIDE));
    }

    private static double first(double start) {
        return Math.floor(start + SLIVER);
    }

    private static double cells(double start, double length) {
        return Math.max(1, Math.ceil(start + length - SLIVER) - first(start));
    }

    public int columns() {
        return (int) cells(origin.x(), width);
    }

    public int rows() {
        return (int) cells(origin.y(), height);
    }

    public Point corner() {
        return onBoard(origin);
    }

    public Point onBoard(Point inFile) {
        return inFile.plus(-first(origin.x()), -first(origin.y()));
    }

    public Segment onBoard(Point from, Point to) {
        return new Segment(onBoard(from), onBoard(to));
    }
}

package highground.importers.picture;

import highground.board.Backdrop;
import highground.board.Board;
import highground.pictures.PictureStore;
import highground.pictures.grid.DetectedGrid;
import java.io.IOException;
import java.util.Optional;

/**
 * The grid of a picture that does not state one.
 *
 * @param words where it came from, in whole sentences
 */
public record GridGuess(PictureGrid grid, Basis basis, String words) {
    /** In pixels. A line along the picture's edge has its middle just inside. */
    private static final double EDGE = 2;
    /** A border around the squares that a name counts makes them smaller by up to this share. */
    private static final double BORDER = 0.3;
    /** More squares to a side than this, in only a part of the picture, look like floor tiles. */
    private static final int MANY = 50;

    public enum Basis {
        SIZE,
        NAMED_COUNT,
        NAMED_PIXELS,
        LINES
    }

    public boolean isMeasured() {
        return basis == Basis.LINES;
    }

    /** Decodes the whole picture, so it belongs off the UI thread. */
    public GridGuess measured(Backdrop picture, PictureStore pictures) {
        Optional<DetectedGrid> ruling;
        try {
            ruling = pictures.ruling(picture.picture());
        } catch (IOException _) {
            return after("The picture could not be read for a grid.");
        }
        return ruling.map(lines -> weighed(lines, picture.pixelWidth(), picture.pixelHeight()))
                .orElseGet(() -> after("No square grid was found in the picture."));
    }

    private GridGuess after(String sentence) {
        return new GridGuess(grid, basis, sentence + " " + words);
    }

    private GridGuess weighed(DetectedGrid lines, int width, int height) {
        Side columns = new Side(lines.across(), lines.left()).snapped(width);
        Side rows = new Side(lines.down(), lines.top()).snapped(height);
        PictureGrid found = new PictureGrid(columns.square, rows.square, columns.first, rows.first);
        double squares = Math.max(width / found.across(), height / found.down());
        if (squares > Board.MAX_SIDE - 1) {
            return after("The picture’s own grid is too fine for a map.");
        }
        if (areTiles(found, lines.allOver(), squares)) {
            return after("The lines in the picture were taken for floor tiles.");
        }
        return new GridGuess(
                found,
                Basis.LINES,
                "Measured from the picture’s lines: " + Math.round(found.across()) + " pixels a square.");
    }

    private boolean areTiles(PictureGrid found, boolean allOver, double squares) {
        double ratio = Math.max(grid.across(), found.across()) / Math.min(grid.across(), found.across());
        boolean nested = ratio > 1.5 && Math.abs(ratio / Math.rint(ratio) - 1) < 0.005;
        boolean contradicts = !allOver && 1 / ratio < 1 - BORDER;
        return switch (basis) {
            case NAMED_COUNT -> nested || contradicts;
            // A picture keeps such a name when it is scaled down.
            case NAMED_PIXELS -> contradicts;
            case SIZE, LINES -> nested && !allOver && squares > MANY && found.left() == 0 && found.top() == 0;
        };
    }

    /** The lines across one side of the picture. */
    private record Side(double square, double first) {
        /** An outer line that all but lies on the picture's edge is put on it, or a sliver would become a row of squares. */
        Side snapped(int length) {
            double start = Math.IEEEremainder(first, square);
            double count = Math.rint((length - start) / square);
            double end = start + count * square;
            double near = Math.max(EDGE, square / 50);
            double from = Math.abs(start) <= near ? 0 : start;
            double to = Math.abs(end - length) <= near ? length : end;
            return new Side((to - from) / count, from);
        }
    }
}

package highground.importers;

import highground.board.Backdrop;
import highground.geometry.Point;
import highground.pictures.PictureStore;

/**
 * The place that waits for a picture.
 *
 * @param fileName what the map calls it; may be empty
 */
public record MissingPicture(String fileName, Point corner, double columns, double rows) {
    public Backdrop filledWith(PictureStore.Stored picture) {
        return new Backdrop(
                picture.name(), picture.header().width(), picture.header().height(), corner, columns, rows);
    }
}

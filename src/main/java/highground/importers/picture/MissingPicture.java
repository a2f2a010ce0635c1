package highground.importers.picture;

import highground.board.Backdrop;
import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.storage.PathEncoding;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Where a picture that was not found belongs.
 *
 * @param fileName what the map calls it; may be empty
 */
public record MissingPicture(String fileName, Point corner, double columns, double rows) {
    public String sentence() {
        return fileName.isEmpty()
                ? "The map came without a picture that can be shown."
                : PathEncoding.complaint(fileName)
                        .orElse("The picture “" + fileName + "” is not beside the map’s file.");
    }

    /** Copies the picture that the user found into the store. */
    public Backdrop filledFrom(Path file, PictureStore pictures) throws UnusableFile {
        try {
            return filledWith(pictures.take(file));
        } catch (UnusablePicture unusable) {
            throw new UnusableFile(file, "it " + unusable.reason());
        } catch (IOException failure) {
            throw UnusableFile.notTakenIn(file, failure);
        }
    }

    /** Whether the picture has this place's shape, to within 2%. */
    public boolean suits(Backdrop picture) {
        return Math.abs(picture.pixelWidth() / columns / (picture.pixelHeight() / rows) - 1) <= 0.02;
    }

    public Backdrop filledWith(PictureStore.Stored picture) {
        return new Backdrop(
                picture.name(), picture.header().width(), picture.header().height(), corner, columns, rows);
    }
}

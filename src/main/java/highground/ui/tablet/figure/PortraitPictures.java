package highground.ui.tablet.figure;

import highground.pictures.PictureStore;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Takes a picture of the user's into the store. */
final class PortraitPictures {
    private PortraitPictures() {}

    static String add(PictureStore store, Path file) throws UnusableFile {
        try (InputStream in = Files.newInputStream(file)) {
            return store.add(in);
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }
}

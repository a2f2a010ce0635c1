package highground.ui.tablet.sheet;

import highground.pictures.PictureStore;
import highground.pictures.PictureViewport;
import highground.pictures.Pixels;
import highground.pictures.UnusablePicture;
import highground.pictures.decoding.PictureHeader;
import highground.storage.UnusableFile;
import highground.ui.map.Thumbnails;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;

/** Cuts portraits from a picture of the user's, small enough to draw at once and to send along with an encounter. */
final class PortraitPictures {
    private static final int SIDE = 320;
    private static final int PREVIEW = 1400;

    /** A picture in the store, with a copy that is light enough to drag about. */
    record Source(Path file, String name, Image preview, Crop crop) {
        Source with(Crop next) {
            return new Source(file, name, preview, next);
        }
    }

    private PortraitPictures() {}

    static Source open(PictureStore store, Path file) throws UnusableFile {
        return reading(file, () -> {
            PictureStore.Stored stored = store.take(file);
            PictureHeader header = stored.header();
            double scale = Math.min(1, (double) PREVIEW / Math.max(header.width(), header.height()));
            int width = (int) Math.max(1, header.width() * scale);
            int height = (int) Math.max(1, header.height() * scale);
            Pixels pixels = draw(store, stored.name(), new PictureViewport(width, height, 0, 0, width, height));
            return new Source(file, stored.name(), Thumbnails.of(pixels), Crop.usual(header.width(), header.height()));
        });
    }

    /** Answers with the portrait's name in the store. */
    static String cut(PictureStore store, Source source) throws UnusableFile {
        return reading(source.file(), () -> {
            int side = Math.clamp(Math.round(source.crop().side()), 1, SIDE);
            Pixels square = draw(store, source.name(), source.crop().framing(side));
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
            image.getRaster().setDataElements(0, 0, side, side, square.argb());
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            return store.add(new ByteArrayInputStream(png.toByteArray()));
        });
    }

    private static Pixels draw(PictureStore store, String name, PictureViewport viewport) throws IOException {
        return store.picture(name)
                .orElseThrow(() -> new NoSuchFileException(name))
                .drawWithoutTiles(viewport);
    }

    @FunctionalInterface
    private interface Reading<T> {
        T run() throws IOException;
    }

    private static <T> T reading(Path file, Reading<T> work) throws UnusableFile {
        try {
            return work.run();
        } catch (UnusablePicture unusable) {
            throw new UnusableFile(file, "the picture " + unusable.reason());
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }
}

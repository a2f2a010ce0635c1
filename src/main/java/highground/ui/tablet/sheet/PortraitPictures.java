package highground.ui.tablet.sheet;

import highground.pictures.Framing;
import highground.pictures.PictureHeader;
import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.pictures.UnusablePicture;
import highground.storage.UnusableFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Takes a picture of the user's into the store, small enough to draw at once and to send along with an encounter. */
final class PortraitPictures {
    private static final int SHORT_SIDE = 320;

    private PortraitPictures() {}

    static String add(PictureStore store, Path file) throws UnusableFile {
        try {
            PictureStore.Stored source = store.take(file);
            PictureHeader header = source.header();
            double scale = Math.min(1, (double) SHORT_SIDE / Math.min(header.width(), header.height()));
            double across = header.width() * scale;
            double down = header.height() * scale;
            int side = (int) Math.max(1, Math.min(across, down));
            // Faces are nearer the top of a tall picture.
            Pixels square = store.picture(source.name())
                    .orElseThrow()
                    .drawWithoutTiles(new Framing(side, side, (side - across) / 2, (side - down) / 4, across, down));
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
            image.getRaster().setDataElements(0, 0, side, side, square.argb());
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            return store.add(new ByteArrayInputStream(png.toByteArray()));
        } catch (UnusablePicture unusable) {
            throw new UnusableFile(file, "the picture " + unusable.reason());
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }
}

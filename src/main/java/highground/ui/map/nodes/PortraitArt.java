package highground.ui.map.nodes;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.pictures.PictureStore;
import highground.pictures.Thumbnail;
import highground.pictures.decoding.Exif;
import highground.pictures.decoding.Orientation;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.Thumbnails;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.Circle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.kordamp.ikonli.IkonHandler;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;

/** Finds the picture or icon that a portrait names. One that cannot be found gives way to the initials. */
public final class PortraitArt {
    private static final int PIXELS = 320;
    private static final int KEPT = 64;

    /** By content and date, so that a mended file is decoded again. */
    private static final Cache<String, Image> DECODED =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(KEPT).build();

    private PortraitArt() {}

    static Optional<Node> of(PictureStore pictures, String art, double radius) {
        if (art.isEmpty()) {
            return Optional.empty();
        }
        return PictureStore.isName(art)
                ? picture(pictures, art, radius)
                : icon(art, radius * 1.42, Palette.TEXT).map(Node.class::cast);
    }

    private static Optional<Node> picture(PictureStore pictures, String name, double radius) {
        return pictures.file(name)
                .map(file -> DECODED.get(name + file.toFile().lastModified(), _ -> decoded(file)))
                .filter(image -> !image.isError())
                .map(image -> {
                    double scale = 2 * radius / Math.min(image.getWidth(), image.getHeight());
                    double width = image.getWidth() * scale;
                    double height = image.getHeight() * scale;
                    // Faces are nearer the top of a tall picture.
                    return new Circle(
                            radius,
                            new ImagePattern(
                                    image, -width / 2, -radius - (height - 2 * radius) / 4, width, height, false));
                });
    }

    /** JavaFX's own reader is the quicker to start, but it knows neither WebP nor which way up a photo is. */
    private static Image decoded(Path file) {
        Image plain = new Image(file.toUri().toString(), PIXELS, PIXELS, true, true);
        try {
            return plain.isError() || Exif.orientation(file) != Orientation.UPRIGHT
                    ? Thumbnails.of(Thumbnail.of(file, PIXELS / 2, () -> false))
                    : plain;
        } catch (IOException _) {
            return plain;
        }
    }

    /** Centered on the origin. */
    public static Optional<Text> icon(String name, double size, Color color) {
        try {
            IkonHandler pack = IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance())
                    .resolve(name);
            String glyph = Character.toString(pack.resolve(name).getCode());
            return Optional.of(Fonts.centered(
                    Fonts.text(glyph, new Font(((Font) pack.getFont()).getName(), size), color), 0, 0));
        } catch (IllegalArgumentException | UnsupportedOperationException unknown) {
            return Optional.empty();
        }
    }
}

package highground.ui.map;

import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Small pictures of whole maps and of files. */
public final class Thumbnails {
    private Thumbnails() {}

    /** On any thread. */
    public static Image of(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        pixels.argb(),
                        0,
                        pixels.width());
        return image;
    }

    /** On the JavaFX thread. */
    public static Image of(PictureStore pictures, MapView view, int width, int height) {
        MapPane pane = new MapPane(pictures);
        List<Token> plain = view.tokens().stream()
                .map(token -> new Token(
                                token.id(),
                                token.name(),
                                token.portrait(),
                                token.cells(),
                                token.facing(),
                                token.pose(),
                                token.life(),
                                List.of(),
                                false,
                                token.bystander(),
                                token.hidden())
                        .on(token.perch()))
                .toList();
        pane.show(new MapView(
                view.viewer(),
                view.layout(),
                plain,
                List.of(),
                List.of(),
                view.fog(),
                view.light(),
                view.floors(),
                List.of(),
                view.unit()));
        Scene scene = new Scene(pane, width, height);
        pane.resize(width, height);
        pane.settle();
        return scene.snapshot(null);
    }
}

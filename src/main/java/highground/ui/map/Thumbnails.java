package highground.ui.map;

import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.nio.IntBuffer;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Small pictures of whole maps and of files. */
public final class Thumbnails {
    private Thumbnails() {}

    /** On any thread. */
    public static Image of(Pixels pixels) {
        IntBuffer argb = IntBuffer.wrap(pixels.argb());
        return new WritableImage(
                new PixelBuffer<>(pixels.width(), pixels.height(), argb, PixelFormat.getIntArgbPreInstance()));
    }

    /** On the JavaFX thread. */
    public static Image of(PictureStore pictures, MapView view, int width, int height) {
        MapPane pane = new MapPane(pictures);
        List<Token> plain = view.tokens().stream()
                .map(token -> token.withBadges(List.of()).withActing(false).withActed(false))
                .toList();
        pane.show(view.withTokens(plain).withLandmarks(List.of()).withMarks(List.of()));
        Scene scene = new Scene(pane, width, height);
        pane.resize(width, height);
        pane.settle();
        return scene.snapshot(null);
    }
}

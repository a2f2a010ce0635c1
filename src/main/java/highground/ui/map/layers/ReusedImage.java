package highground.ui.map.layers;

import java.nio.IntBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** An image that is used over and over: JavaFX holds on to the textures of dropped ones, by the hundred megabytes. */
final class ReusedImage {
    private final int[] argb;
    private final PixelBuffer<IntBuffer> buffer;
    private final ImageView view;

    ReusedImage(int side) {
        argb = new int[side * side];
        buffer = new PixelBuffer<>(side, side, IntBuffer.wrap(argb), PixelFormat.getIntArgbPreInstance());
        view = new ImageView(new WritableImage(buffer));
    }

    ImageView view() {
        return view;
    }

    void write(int[] pixels) {
        buffer.updateBuffer(_ -> {
            System.arraycopy(pixels, 0, argb, 0, argb.length);
            return null;
        });
    }
}

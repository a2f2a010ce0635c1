package highground.ui.map;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Images of one size, used over and over: JavaFX holds on to a dropped image's texture for hundreds of megabytes. */
final class SquareImages {
    private final int side;
    private final Deque<WritableImage> spare = new ArrayDeque<>();

    SquareImages(int side) {
        this.side = side;
    }

    WritableImage of(int[] pixels) {
        WritableImage image = spare.isEmpty() ? new WritableImage(side, side) : spare.pop();
        write(image, pixels);
        return image;
    }

    void write(WritableImage image, int[] pixels) {
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbPreInstance(), pixels, 0, side);
    }

    int[] read(WritableImage image) {
        int[] pixels = new int[side * side];
        image.getPixelReader().getPixels(0, 0, side, side, PixelFormat.getIntArgbPreInstance(), pixels, 0, side);
        return pixels;
    }

    void giveBack(WritableImage image) {
        spare.push(image);
    }
}

package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.MapPane;
import highground.ui.map.MapStyle;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The whole map under the turn strip, as a picture. The same view gives the same pixels. */
public final class ScreenPicture {

    private ScreenPicture() {}

    /** On the JavaFX thread. */
    public static Image draw(PictureStore pictures, ScreenView view, int width, int height) {
        double scale = Math.min(Math.max(width, height) / 1920.0, Math.min(width, height) / 1080.0);
        double top = Math.rint(Hud.DEPTH * scale);
        MapPane map = new MapPane(pictures);
        map.setManaged(false);
        map.setOnFailure(failure -> {
            throw new IllegalStateException("The map could not be drawn", failure);
        });
        map.setLook(new MapStyle(Math.max(0.8, (view.map().viewer() == Viewer.GM ? 1.3 : 1.55) * scale), false, false));
        map.show(view.map());
        Hud hud = new Hud(pictures);
        hud.show(view, false, width, height, scale);
        Scene scene = new Scene(new Group(map, hud.node()), width, height, Color.BLACK);
        map.resizeRelocate(0, top, width, height - top);
        map.settle();
        return scene.snapshot(null);
    }

    /** From any other thread, with or without a display: this starts JavaFX if nothing else has. */
    public static byte[] png(PictureStore pictures, ScreenView view, int width, int height) throws IOException {
        startToolkit();
        Image image = CompletableFuture.supplyAsync(() -> draw(pictures, view, width, height), Platform::runLater)
                .join();
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            image.getPixelReader().getPixels(0, y, width, 1, PixelFormat.getIntArgbInstance(), row, 0, width);
            copy.getRaster().setDataElements(0, y, width, 1, row);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(copy, "png", out);
        }
        return bytes.toByteArray();
    }

    private static void startToolkit() {

        System.getProperties().putIfAbsent("glass.platform", "Headless");
        System.setProperty("prism.order", "sw");
        try {
            Platform.startup(() -> {});
        } catch (IllegalStateException _) {
            // It is running already.
        }
    }
}

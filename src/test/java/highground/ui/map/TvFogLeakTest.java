package highground.ui.map;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.combat.Encounter;
import highground.geometry.Point;
import highground.geometry.Unit;
import highground.pictures.PictureStore;
import highground.pictures.SecretArt;
import highground.table.views.Views;
import highground.view.Viewer;
import highground.view.map.MapView;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Pictures that differ only beyond the fog give a live screen the same pixels, at any zoom. */
@Tag("window")
class TvFogLeakTest {
    private static final int WIDTH = 500;
    private static final int HEIGHT = 300;

    @TempDir
    Path folder;

    @BeforeAll
    static void startJavaFx() throws Exception {
        FxToolkit.registerPrimaryStage();
    }

    @ParameterizedTest
    @MethodSource("highground.pictures.SecretArt#all")
    void nothingBeyondTheFogShows(SecretArt art) throws Exception {
        assertEquals(shown(art, SecretArt.RED), shown(art, SecretArt.BLUE));
    }

    private List<Integer> shown(SecretArt art, int far) throws Exception {
        Path home = folder.resolve(String.valueOf(far));
        Encounter map = art.encounter(home, 0x00c000, far);
        PictureStore pictures = new PictureStore(home.resolve("pictures"));
        SecretArt.sharpen(pictures, map);
        MapPane pane = onFx(() -> new MapPane(pictures));
        Stage stage = onFx(() -> {
            Stage window = new Stage();
            window.setScene(new Scene(pane, WIDTH, HEIGHT));
            window.show();
            MapView view = Views.of(map, Viewer.PLAYERS).map();
            // Tokens are redrawn a moment after a zoom.
            pane.show(new MapView(
                    view.viewer(),
                    view.layout(),
                    List.of(),
                    List.of(),
                    List.of(),
                    view.fog(),
                    view.light(),
                    view.floors(),
                    List.of(),
                    Unit.METERS));
            return window;
        });
        try {
            // The picture arrives from another thread, and shows on the explored side.
            WaitForAsyncUtils.waitFor(
                    30,
                    TimeUnit.SECONDS,
                    () -> Arrays.stream(pixels(pane, 30))
                                    .filter(pixel ->
                                            (pixel >> 8 & 255) - (pixel & 255) > 40 && (pixel >> 16 & 255) < 30)
                                    .count()
                            > 2000);
            Random random = new Random(art.seed());
            return DoubleStream.of(2, 7, 25, 110)
                    .mapToObj(zoom -> Arrays.hashCode(pixels(pane, zoom * (1 + random.nextDouble()))))
                    .toList();
        } finally {
            WaitForAsyncUtils.waitForAsyncFx(60_000, stage::close);
        }
    }

    private static int[] pixels(MapPane pane, double cellPixels) {
        return onFx(() -> {
            pane.camera().lookAt(new Point(6, 3), cellPixels);
            pane.settle();
            int[] pixels = new int[WIDTH * HEIGHT];
            pane.getScene()
                    .snapshot(null)
                    .getPixelReader()
                    .getPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, 0, WIDTH);
            return pixels;
        });
    }

    private static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, work);
    }
}

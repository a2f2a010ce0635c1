package highground.ui.map.nodes;

import highground.pictures.PictureStore;
import highground.pictures.Thumbnail;
import highground.ui.map.Thumbnails;
import java.io.IOException;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** A picture from the store, decoded off the UI thread. It stays empty if the picture is missing or damaged. */
public final class StoredPicture extends Region {
    private static final Logger LOG = Logger.getLogger(StoredPicture.class.getName());

    private final ImageView view = new ImageView();
    private final boolean fills;

    /**
     * @param side about how many pixels its shorter side will need
     * @param fills whether it is cropped to cover all its room, and not fitted into it
     */
    public StoredPicture(PictureStore pictures, String name, int side, boolean fills) {
        this.fills = fills;
        view.setManaged(false);
        view.setSmooth(true);
        getChildren().add(view);
        pictures.file(name)
                .ifPresent(file -> Thread.ofPlatform().daemon().name("Picture").start(() -> load(file, side)));
    }

    private void load(Path file, int side) {
        try {
            Image image = Thumbnails.of(Thumbnail.of(file, side, () -> false).visibleOnBlack());
            Platform.runLater(() -> {
                view.setImage(image);
                requestLayout();
            });
        } catch (IOException | OutOfMemoryError failure) {
            LOG.log(Level.WARNING, "A picture cannot be shown", failure);
        }
    }

    @Override
    protected void layoutChildren() {
        Image image = view.getImage();
        if (image == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        double across = getWidth() / image.getWidth();
        double down = getHeight() / image.getHeight();
        double scale = fills ? Math.max(across, down) : Math.min(across, down);
        double width = Math.min(getWidth(), image.getWidth() * scale);
        double height = Math.min(getHeight(), image.getHeight() * scale);
        view.setViewport(new Rectangle2D(
                (image.getWidth() - width / scale) / 2,
                (image.getHeight() - height / scale) / 2,
                width / scale,
                height / scale));
        view.setFitWidth(width);
        view.setFitHeight(height);
        view.relocate(Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - height) / 2));
    }
}

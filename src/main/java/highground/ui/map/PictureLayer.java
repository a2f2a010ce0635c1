package highground.ui.map;

import highground.board.Backdrop;
import highground.pictures.PictureStore;
import highground.view.MapView;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Affine;

/** The map's picture, beneath the ground. */
final class PictureLayer implements MapLayer {
    private static final int LONGEST_SIDE = 4096;

    private final PictureStore pictures;
    private final ImageView picture = new ImageView();
    private final Affine camera = new Affine();
    private String shown = "";

    PictureLayer(PictureStore pictures) {
        this.pictures = pictures;
        picture.getTransforms().add(camera);
    }

    @Override
    public Node node() {
        return picture;
    }

    @Override
    public void show(MapView view) {
        Optional<Backdrop> backdrop = view.layout().board().backdrop();
        String name = backdrop.map(Backdrop::picture).orElse("");
        if (!name.equals(shown)) {
            shown = name;
            picture.setImage(backdrop.flatMap(this::load).orElse(null));
        }
        backdrop.ifPresent(placed -> {
            picture.setX(placed.corner().x());
            picture.setY(placed.corner().y());
            picture.setFitWidth(placed.columns());
            picture.setFitHeight(placed.rows());
        });
    }

    private Optional<Image> load(Backdrop backdrop) {
        int width = Math.min(LONGEST_SIDE, backdrop.pixelWidth());
        int height = Math.min(LONGEST_SIDE, backdrop.pixelHeight());
        return pictures.file(backdrop.picture())
                .map(file -> new Image(file.toUri().toString(), width, height, true, true));
    }

    @Override
    public void look(Viewport viewport) {
        camera.setToTransform(viewport.cellPixels(), 0, viewport.left(), 0, viewport.cellPixels(), viewport.top());
    }
}

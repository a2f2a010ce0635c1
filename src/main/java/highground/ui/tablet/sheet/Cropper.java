package highground.ui.tablet.sheet;

import highground.pictures.PictureViewport;
import highground.ui.touch.FingerEvent;
import highground.ui.touch.FxmlController;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;

/** A picture that is dragged and zoomed under the round window of a portrait. */
final class Cropper extends FxmlController {
    private static final int STAGE = 480;
    private static final int WINDOW = 380;
    private static final double STEP = 1.25;

    private final Consumer<Crop> use;
    private final Runnable cancel;
    private Crop crop;
    private Point2D travelled = Point2D.ZERO;

    @FXML
    private Pane stage;

    @FXML
    private ImageView picture;

    Cropper(PortraitPictures.Source source, Consumer<Crop> use, Runnable cancel) {
        this.use = use;
        this.cancel = cancel;
        crop = source.crop();
        load();
        picture.setImage(source.preview());
        Circle window = new Circle(STAGE / 2.0, STAGE / 2.0, WINDOW / 2.0);
        Shape shade = Shape.subtract(new Rectangle(STAGE, STAGE), window);
        shade.setFill(Color.web("#0b1220", 0.7));
        window.setFill(null);
        window.setStroke(Color.WHITE);
        window.setStrokeWidth(2);
        stage.getChildren().addAll(shade, window);
        stage.setPrefSize(STAGE, STAGE);
        stage.setClip(new Rectangle(STAGE, STAGE));
        stage.addEventHandler(FingerEvent.LANDED, _ -> travelled = Point2D.ZERO);
        stage.addEventHandler(FingerEvent.MOVED, this::follow);
        stage.setOnZoom(pinch -> show(crop.zoomed(pinch.getZoomFactor())));
        stage.setOnScroll(wheel -> {
            if (!wheel.isDirect()) {
                show(crop.zoomed(Math.pow(STEP, Math.signum(wheel.getDeltaY()))));
            }
            wheel.consume();
        });
        show(crop);
    }

    private void follow(FingerEvent finger) {
        Point2D step = travelled.subtract(finger.travel()).multiply(crop.side() / WINDOW);
        travelled = finger.travel();
        show(crop.moved(step.getX(), step.getY()));
    }

    private void show(Crop next) {
        crop = next;
        PictureViewport viewport = crop.framing(WINDOW);
        double margin = (STAGE - WINDOW) / 2.0;
        picture.setX(margin + viewport.left());
        picture.setY(margin + viewport.top());
        picture.setFitWidth(viewport.across());
        picture.setFitHeight(viewport.down());
    }

    @FXML
    void zoomIn() {
        show(crop.zoomed(STEP));
    }

    @FXML
    void zoomOut() {
        show(crop.zoomed(1 / STEP));
    }

    @FXML
    void useIt() {
        node().setDisable(true);
        use.accept(crop);
    }

    @FXML
    void goBack() {
        cancel.run();
    }
}

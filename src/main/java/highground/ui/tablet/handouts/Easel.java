package highground.ui.tablet.handouts;

import highground.evening.Evening;
import highground.pictures.PictureStore;
import highground.ui.map.HandoutSheet;
import highground.ui.tablet.parts.Parts;
import highground.view.Showing;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** Holds up one handout at a time: on the TV and the guests' devices, or, while there are none, on the tablet itself. */
public final class Easel {
    private final BooleanSupplier tvIsOn;
    private final PictureStore pictures;
    private final Consumer<Optional<Node>> cover;
    private final Evening evening;

    /** The cover lays a page over the tablet's game, or with nothing takes it away. */
    public Easel(BooleanSupplier tvIsOn, PictureStore pictures, Consumer<Optional<Node>> cover, Evening evening) {
        this.tvIsOn = tvIsOn;
        this.pictures = pictures;
        this.cover = cover;
        this.evening = evening;
    }

    /** What is on the TV. */
    public Optional<Showing> showing() {
        return evening.show().showing();
    }

    boolean hasTv() {
        return tvIsOn.getAsBoolean() || evening.guests().anyWatch();
    }

    void show(Showing next) {
        if (hasTv()) {
            present(Optional.of(next));
            return;
        }
        Button close = Parts.button("Back to the map", "mdi2c-close", () -> cover.accept(Optional.empty()));
        HBox foot = new HBox(close);
        foot.setAlignment(Pos.CENTER);
        foot.getStyleClass().add("bar");
        cover.accept(Optional.of(new BorderPane(new HandoutSheet(pictures, next.handout()), null, null, foot, null)));
    }

    public void takeDown() {
        present(Optional.empty());
    }

    private void present(Optional<Showing> next) {
        evening.show().present(next);
    }
}

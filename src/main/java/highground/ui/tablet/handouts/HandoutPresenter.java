package highground.ui.tablet.handouts;

import highground.pictures.PictureStore;
import highground.session.Session;
import highground.ui.map.nodes.HandoutSheet;
import highground.ui.tablet.parts.Parts;
import highground.view.tv.ShownHandout;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** Shows one handout at a time: on the TV and the guests' devices, or, while there are none, on the tablet itself. */
public final class HandoutPresenter {
    private final BooleanSupplier tvIsOn;
    private final PictureStore pictures;
    private final Consumer<Optional<Node>> cover;
    private final Session session;

    /** The cover lays a page over the tablet's game, or with nothing takes it away. */
    public HandoutPresenter(
            BooleanSupplier tvIsOn, PictureStore pictures, Consumer<Optional<Node>> cover, Session session) {
        this.tvIsOn = tvIsOn;
        this.pictures = pictures;
        this.cover = cover;
        this.session = session;
    }

    /** What is on the TV. */
    public Optional<ShownHandout> shownHandout() {
        return session.presentation().shownHandout();
    }

    boolean hasTv() {
        return tvIsOn.getAsBoolean() || session.guests().anyWatch();
    }

    void show(ShownHandout next) {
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

    private void present(Optional<ShownHandout> next) {
        session.presentation().present(next);
    }
}

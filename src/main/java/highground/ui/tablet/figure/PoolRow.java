package highground.ui.tablet.figure;

import highground.forms.Action;
import highground.forms.Pool;
import highground.ui.tablet.parts.Parts;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A pool between the buttons that spend a point and put one back. */
final class PoolRow extends HBox {
    PoolRow(Pool pool, Consumer<Action> take) {
        super(8);
        setAlignment(Pos.CENTER_LEFT);
        ProgressBar level = new ProgressBar((double) pool.left() / pool.size());
        level.setMaxWidth(Double.MAX_VALUE);
        VBox words = new VBox(4, Parts.label(pool.name() + " " + pool.left() + "/" + pool.size(), "strong"), level);
        getChildren()
                .addAll(
                        Parts.wide(words),
                        Parts.iconButton("Spend " + pool.name(), "mdi2m-minus", () -> take.accept(pool.spend())),
                        Parts.iconButton("Refill " + pool.name(), "mdi2p-plus", () -> take.accept(pool.refill())));
    }
}

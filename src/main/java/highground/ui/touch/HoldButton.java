package highground.ui.touch;

import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.ButtonSkin;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A button that fills while it is held, and acts once it is full; a tap is its usual action. Its scene must be served by {@link Touches}. */
public final class HoldButton extends Button {
    private static final double FULL_MILLIS = 1200;

    private final Region fill = new Region();
    private final Hold hold;
    private @Nullable EventHandler<ActionEvent> onHeld;

    public HoldButton() {
        fill.getStyleClass().add("hold-fill");
        fill.setManaged(false);
        fill.setMouseTransparent(true);
        fill.setScaleX(0);
        hold = new Hold(this, this::heldFor, () -> fill.setScaleX(0));
    }

    public @Nullable EventHandler<ActionEvent> getOnHeld() {
        return onHeld;
    }

    /** Called when it has filled, with the finger still down. With none, it is a plain button. */
    public void setOnHeld(@Nullable EventHandler<ActionEvent> handler) {
        onHeld = handler;
    }

    private void heldFor(long millis) {
        EventHandler<ActionEvent> held = onHeld;
        if (held == null) {
            hold.end();
        } else if (millis < FULL_MILLIS) {
            fill.setScaleX(millis / FULL_MILLIS);
        } else {
            hold.spend();
            hold.end();
            held.handle(new ActionEvent(this, this));
        }
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new ButtonSkin(this) {
            @Override
            protected void updateChildren() {
                super.updateChildren();
                getChildren().add(fill);
            }

            @Override
            protected void layoutChildren(double x, double y, double width, double height) {
                super.layoutChildren(x, y, width, height);
                fill.resizeRelocate(0, 0, getWidth(), getHeight());
            }
        };
    }
}

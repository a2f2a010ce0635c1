package highground.ui.tablet.parts;

import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;

/**
 * Scrolls a list by dragging anywhere on it, buttons included. A Linux touchscreen gives only mouse events, and a list
 * full of buttons leaves a ScrollPane's own panning nothing to hold.
 */
public final class DragToScroll {
    private static final double SLACK = 12;

    private final ScrollPane pane;
    private double pressedAt;
    private double valueAtPress;
    private boolean scrolling;

    private DragToScroll(ScrollPane pane) {
        this.pane = pane;
    }

    public static void enable(ScrollPane pane) {
        DragToScroll drag = new DragToScroll(pane);
        Node content = pane.getContent();
        content.addEventFilter(MouseEvent.MOUSE_PRESSED, drag::pressed);
        content.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag::dragged);
        content.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (drag.scrolling) {
                event.consume();
            }
        });
    }

    private void pressed(MouseEvent event) {
        pressedAt = event.getSceneY();
        valueAtPress = pane.getVvalue();
        scrolling = false;
    }

    private void dragged(MouseEvent event) {
        double moved = event.getSceneY() - pressedAt;
        double spare = pane.getContent().getLayoutBounds().getHeight()
                - pane.getViewportBounds().getHeight();
        scrolling |= spare > 0 && Math.abs(moved) > SLACK;
        if (!scrolling) {
            return;
        }
        for (Node node = event.getTarget() instanceof Node target ? target : null;
                node != null;
                node = node.getParent()) {
            if (node instanceof ButtonBase button) {
                button.disarm();
            }
        }
        // A real touch also arrives as a scroll gesture, which the pane follows by itself.
        if (!event.isSynthesized()) {
            pane.setVvalue(Math.clamp(valueAtPress - moved / spare, 0, 1));
        }
        event.consume();
    }
}

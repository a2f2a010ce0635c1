package highground.ui.tablet.parts;

import highground.ui.touch.FingerEvent;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/**
 * Scrolls a list by dragging anywhere on it, buttons included. A Linux touchscreen gives only mouse events, and a list
 * full of buttons leaves a ScrollPane's own panning nothing to hold. A drag picks nothing, even if the list cannot move.
 */
public final class DragToScroll {
    private static final double SLACK = 12;

    private final ScrollPane pane;
    private double valueAtLanding;
    private double travel;
    private boolean dragging;

    private DragToScroll(ScrollPane pane) {
        this.pane = pane;
    }

    public static void enable(ScrollPane pane) {
        DragToScroll drag = new DragToScroll(pane);
        Node content = pane.getContent();
        content.addEventFilter(FingerEvent.LANDED, _ -> drag.landed());
        content.addEventFilter(
                FingerEvent.MOVED, event -> drag.moved(event, event.travel().getY()));
        content.addEventFilter(
                FingerEvent.LIFTED, event -> drag.moved(event, event.travel().getY()));
        content.addEventFilter(ScrollEvent.SCROLL, event -> {
            if (event.isDirect() && !event.isInertia()) {
                drag.moved(event, event.getTotalDeltaY());
            }
        });
        content.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag::follow);
        // A button arms itself again whenever the pointer comes back onto it, as it does when the list follows.
        content.addEventFilter(MouseEvent.MOUSE_RELEASED, drag::disarm);
        content.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (drag.dragging) {
                event.consume();
            }
        });
    }

    private void landed() {
        valueAtLanding = pane.getVvalue();
        dragging = false;
    }

    private void moved(Event event, double down) {
        travel = down;
        dragging |= Math.abs(down) > SLACK;
        disarm(event);
    }

    private void follow(MouseEvent event) {
        if (!dragging) {
            return;
        }
        disarm(event);
        double spare = pane.getContent().getLayoutBounds().getHeight()
                - pane.getViewportBounds().getHeight();
        // A real touch also arrives as a scroll gesture, which the pane follows by itself.
        if (spare > 0 && !event.isSynthesized()) {
            pane.setVvalue(Math.clamp(valueAtLanding - travel / spare, 0, 1));
        }
        event.consume();
    }

    private void disarm(Event event) {
        if (!dragging) {
            return;
        }
        for (Node node = event.getTarget() instanceof Node target ? target : null;
                node != null;
                node = node.getParent()) {
            if (node instanceof ButtonBase button) {
                button.disarm();
            }
        }
    }
}

package highground.ui.tablet.play;

import highground.ui.tablet.parts.Parts;
import highground.ui.touch.FingerEvent;
import highground.ui.touch.Touches;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** A few words and choices beside a finger, over the map. A touch anywhere else puts it away, and still counts. */
public final class MapPopup {
    private static final double CLEAR_OF_FINGER = 24;
    private static final double MARGIN = 8;

    private final Node map;
    private final VBox box = new VBox();

    public record Choice(String label, Runnable chosen) {}

    /** The popup lies on top of all that shares the map's parent. */
    public MapPopup(Node map, Runnable dismissed) {
        this.map = map;
        box.getStyleClass().add("map-popup");
        box.setManaged(false);
        EventHandler<FingerEvent> landed = event -> {
            if (!(event.getTarget() instanceof Node target
                    && Stream.iterate(target, Objects::nonNull, Node::getParent).anyMatch(box::equals))) {
                hide();
                dismissed.run();
            }
        };
        box.sceneProperty().subscribe((left, entered) -> {
            if (left != null) {
                left.removeEventFilter(FingerEvent.LANDED, landed);
            }
            if (entered != null) {
                entered.addEventFilter(FingerEvent.LANDED, landed);
            }
        });
    }

    /** The note may be empty. The finger is in scene pixels. */
    public void show(String title, String note, List<Choice> choices, Point2D finger) {
        hide();
        box.getChildren().setAll(Parts.label(title, "heading"));
        if (!note.isEmpty()) {
            box.getChildren().add(Parts.label(note));
        }
        if (!choices.isEmpty()) {
            box.getChildren().add(new HBox(6, choices.stream().map(this::button).toArray(Node[]::new)));
        }
        Pane frame = (Pane) map.getParent();
        frame.getChildren().add(box);
        box.applyCss();
        box.autosize();
        place(frame, frame.sceneToLocal(finger));
        box.layout();
        Touches.renewed(box);
    }

    private Node button(Choice choice) {
        return Parts.wide(Parts.button(choice.label(), "", () -> {
            hide();
            choice.chosen().run();
        }));
    }

    private void place(Pane frame, Point2D finger) {
        double right = finger.getX() + CLEAR_OF_FINGER;
        double x = right + box.getWidth() + MARGIN <= frame.getWidth()
                ? right
                : finger.getX() - CLEAR_OF_FINGER - box.getWidth();
        double y = Math.min(finger.getY() - CLEAR_OF_FINGER, frame.getHeight() - box.getHeight() - MARGIN);
        box.relocate(Math.rint(Math.max(MARGIN, x)), Math.rint(Math.max(MARGIN, y)));
    }

    public void hide() {
        if (box.getParent() instanceof Pane frame) {
            frame.getChildren().remove(box);
        }
    }
}

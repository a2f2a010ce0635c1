package highground.ui.tablet.screen;

import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/** One sentence that shows for a few seconds, and never takes a touch. */
final class Toast extends Pane {
    private static final double CLEAR_OF_FINGER = 64;
    private static final double ABOVE_DOCK = 170;
    private static final double MARGIN = 10;

    private final Label label = Parts.label("", "bubble", "toast");
    private final PauseTransition linger = new PauseTransition();

    Toast() {
        label.setId("toast");
        label.setMaxWidth(520);
        label.setVisible(false);
        setMouseTransparent(true);
        getChildren().add(label);
        linger.setOnFinished(_ -> hide());
    }

    void say(String sentence, Optional<Point2D> finger) {
        label.setText(sentence);
        Layouts.style(label, "plain", finger.isEmpty());
        label.applyCss();
        label.autosize();
        double x = finger.map(Point2D::getX).orElse(getWidth() / 2) - label.getWidth() / 2;
        double y = finger.map(at -> at.getY() - CLEAR_OF_FINGER - label.getHeight() < MARGIN
                        ? at.getY() + CLEAR_OF_FINGER
                        : at.getY() - CLEAR_OF_FINGER - label.getHeight())
                .orElse(getHeight() - ABOVE_DOCK - label.getHeight());
        label.relocate(Math.rint(Math.max(MARGIN, Math.min(x, getWidth() - label.getWidth() - MARGIN))), Math.rint(y));
        label.setVisible(true);
        linger.setDuration(Duration.millis(2500 + 45 * Math.min(sentence.length(), 200)));
        linger.playFromStart();
    }

    void hide() {
        linger.stop();
        label.setVisible(false);
    }
}

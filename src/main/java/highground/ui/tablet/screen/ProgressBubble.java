package highground.ui.tablet.screen;

import highground.pictures.Progress;
import highground.ui.tablet.parts.OffThread;
import highground.ui.touch.FxmlController;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;

/** Says how far the reading of a file has come, once it takes longer than a moment, and lets the GM cancel it. */
final class ProgressBubble extends FxmlController {
    private final Timeline poll = new Timeline(new KeyFrame(Duration.millis(300), _ -> update()));
    /** The newest one shows. */
    private final List<Progress> running = new ArrayList<>();

    @FXML
    private Label words;

    @FXML
    private ProgressBar bar;

    ProgressBubble() {
        load();
        poll.setCycleCount(Animation.INDEFINITE);
    }

    /** After a cancel, neither consumer is called. */
    <T> void run(String doing, OffThread.Work<T> work, Consumer<T> done, Consumer<String> failed) {
        Progress progress = new Progress(doing);
        running.add(progress);
        poll.play();
        OffThread.run(
                () -> progress.watch(work::run),
                result -> ended(progress, () -> done.accept(result)),
                why -> ended(progress, () -> failed.accept(why)));
    }

    private void ended(Progress progress, Runnable then) {
        if (running.remove(progress)) {
            update();
            then.run();
        }
    }

    private void update() {
        node().setVisible(!running.isEmpty());
        if (running.isEmpty()) {
            poll.stop();
            bar.setProgress(0);
        } else {
            words.setText(running.getLast().step().doing() + "…");
            bar.setProgress(running.getLast().step().share());
        }
    }

    @FXML
    void cancel() {
        running.forEach(Progress::cancel);
        running.clear();
        update();
    }
}

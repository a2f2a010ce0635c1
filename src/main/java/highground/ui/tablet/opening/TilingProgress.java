package highground.ui.tablet.opening;

import highground.pictures.TilingJob;
import highground.ui.tablet.parts.Layouts;
import highground.ui.touch.FxmlController;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/** Shows how far a large picture's tiles have come, and lets the GM stop the work or take it up again. */
final class TilingProgress extends FxmlController {
    private final Pane holder;
    private final Timeline poll = new Timeline(new KeyFrame(Duration.millis(200), _ -> update()));
    private Optional<TilingJob> job = Optional.empty();

    @FXML
    private Label words;

    @FXML
    private ProgressBar bar;

    @FXML
    private Button button;

    TilingProgress(Pane holder) {
        this.holder = holder;
        holder.getChildren().setAll(load());
        poll.setCycleCount(Animation.INDEFINITE);
    }

    void watch(Optional<TilingJob> next) {
        job = next;
        job.ifPresentOrElse(_ -> poll.play(), poll::stop);
        update();
    }

    private void update() {
        TilingJob.Status status = job.map(TilingJob::status).orElse(new TilingJob.Status(TilingJob.Stage.DONE, 1, ""));
        boolean working = status.stage() == TilingJob.Stage.WAITING || status.stage() == TilingJob.Stage.CUTTING;
        words.setText(
                switch (status.stage()) {
                    case WAITING, CUTTING ->
                        status.share() == 0
                                ? "Reading the picture…"
                                : "Sharpening the picture: " + Math.round(100 * status.share()) + "%";
                    case CANCELLED -> "Stopped. The picture stays soft when you zoom in.";
                    case FAILED -> status.failure();
                    case DONE -> "";
                });
        Layouts.style(words, "bad", status.stage() == TilingJob.Stage.FAILED);
        bar.setProgress(status.share());
        button.setText(working ? "Cancel" : "Try again");
        Layouts.show(bar, working);
        Layouts.show(holder, status.stage() != TilingJob.Stage.DONE);
    }

    @FXML
    void stopOrResume() {
        job.ifPresent(work -> {
            if (bar.isVisible()) {
                work.cancel();
            } else {
                work.restart();
            }
        });
        update();
    }
}

package highground.app;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** An unexpected exception costs one command: its details go to the log, and the tablet says so. */
final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private static final Logger LOG = Logger.getLogger(CrashHandler.class.getName());

    private final Runnable recover;
    private final AtomicBoolean recovering = new AtomicBoolean();

    CrashHandler(Runnable recover) {
        this.recover = recover;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        LOG.log(Level.SEVERE, "Unexpected failure on " + thread.getName(), failure);
        if (recovering.compareAndSet(false, true)) {
            Platform.runLater(() -> {
                try {
                    recover.run();
                } catch (RuntimeException again) {
                    LOG.log(Level.SEVERE, "Recovering failed too", again);
                } finally {
                    recovering.set(false);
                }
            });
        }
    }
}

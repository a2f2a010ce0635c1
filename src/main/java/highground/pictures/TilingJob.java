package highground.pictures;

import highground.pictures.decoding.Decoder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The background work of cutting one picture into tiles, as both screens and the opening panel share it. */
public final class TilingJob {
    private static final Logger LOG = Logger.getLogger(TilingJob.class.getName());

    private final Executor worker;
    private final Work work;
    private final List<Runnable> waiting = new ArrayList<>();
    private Status status = new Status(Stage.WAITING, 0, "");
    /** Counts the starts and cancels, so that a run can tell when it is no longer the one that is wanted. */
    private int run;

    public enum Stage {
        WAITING,
        CUTTING,
        CANCELLED,
        FAILED,
        DONE
    }

    /**
     * How far the cutting has come.
     *
     * @param share from 0 to 1
     * @param failure a sentence, once it has failed
     */
    public record Status(Stage stage, double share, String failure) {}

    interface Work {
        void cut(BooleanSupplier cancelled, DoubleConsumer progress) throws IOException;
    }

    public TilingJob(Executor worker, Work work) {
        this.worker = worker;
        this.work = work;
    }

    public synchronized Status status() {
        return status;
    }

    /** Runs it once, on the worker's thread, when tiles that are not there now have been cut. */
    public synchronized void whenDone(Runnable listener) {
        if (status.stage() != Stage.DONE) {
            waiting.add(listener);
        }
    }

    /** Begins unless it has begun before, so that merely showing a map never overrides a cancel. */
    public synchronized void start() {
        if (status.stage() == Stage.WAITING) {
            restart();
        }
    }

    public synchronized void restart() {
        if (status.stage() != Stage.CUTTING) {
            status = new Status(Stage.CUTTING, 0, "");
            int mine = ++run;
            worker.execute(() -> cut(mine));
        }
    }

    /** Cuts unless that is done, and waits until it has ended in any way. */
    synchronized void finish() throws InterruptedIOException {
        if (status.stage() != Stage.DONE) {
            restart();
        }
        try {
            while (status.stage() == Stage.CUTTING) {
                wait();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was interrupted");
        }
    }

    public synchronized void cancel() {
        if (status.stage() == Stage.CUTTING || status.stage() == Stage.WAITING) {
            run++;
            status = new Status(Stage.CANCELLED, 0, "");
            notifyAll();
        }
    }

    private void cut(int mine) {
        try {
            work.cut(() -> !isWanted(mine), share -> report(mine, new Status(Stage.CUTTING, share, "")));
            report(mine, new Status(Stage.DONE, 1, ""));

        } catch (CancellationException _) {
            // Whoever cancelled has set the status.
        } catch (UnusablePicture unusable) {
            fail(mine, unusable, "The picture " + unusable.reason() + ".");
        } catch (OutOfMemoryError full) {
            fail(mine, full, "The picture " + Decoder.tooLarge(full).reason() + ".");
        } catch (IOException | RuntimeException failure) {
            fail(mine, failure, "The sharp copy of the picture could not be saved. Is the disk full?");
        }
    }

    private void fail(int mine, Throwable cause, String sentence) {
        LOG.log(Level.INFO, sentence, cause);
        report(mine, new Status(Stage.FAILED, 0, sentence));
    }

    private synchronized boolean isWanted(int mine) {
        return run == mine;
    }

    private synchronized void report(int mine, Status next) {
        if (run == mine) {
            status = next;
            notifyAll();
            if (next.stage() == Stage.DONE) {
                waiting.forEach(Runnable::run);
                waiting.clear();
            }
        }
    }
}

package highground.pictures;

import java.util.concurrent.CancellationException;

/** How far a slow piece of work has come, and whether the user has cancelled it. The work finds it by its thread. */
public final class Progress {
    private static final ScopedValue<Progress> CURRENT = ScopedValue.newInstance();

    private volatile Step step;
    private volatile boolean cancelled;

    /** Its share runs from 0 to 1, and is below 0 if it is not known. */
    public record Step(String doing, double share) {}

    public Progress(String doing) {
        step = new Step(doing, -1);
    }

    /** One that nobody watches, outside {@link #watch}. */
    public static Progress current() {
        return CURRENT.orElse(new Progress(""));
    }

    public <T, X extends Throwable> T watch(ScopedValue.CallableOp<T, X> work) throws X {
        return ScopedValue.where(CURRENT, this).call(work);
    }

    /** Ends the work in a {@link CancellationException}, once it is cancelled. */
    public void report(String doing, long done, long of) {
        if (cancelled) {
            throw new CancellationException();
        }
        step = new Step(doing, (double) done / Math.max(1, of));
    }

    public Step step() {
        return step;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }
}

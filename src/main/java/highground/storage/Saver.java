package highground.storage;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Does all saving on one background thread. What fails is tried again until it works; otherwise no timer runs. */
public final class Saver implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Saver.class.getName());
    private static final int RETRY_SECONDS = 2;
    private static final Optional<String> NO_MEMORY = notSaved("there is not enough memory");

    /** Brings some files up to date. It must be safe to run again after it has failed. */
    @FunctionalInterface
    public interface Job {
        void run() throws IOException;
    }

    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("saver").daemon().factory());
    private final Map<Object, Job> waiting = new ConcurrentHashMap<>();
    private final Job permit;
    private volatile Consumer<Optional<String>> listener = _ -> {};
    private volatile Optional<String> warning = Optional.empty();
    private boolean retrying;

    /** The permit runs before each job, and keeps it from running by failing. */
    Saver(Job permit) {
        this.permit = permit;
        thread.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Returns at once. The job replaces any of the same owner that is still waiting. */
    public void save(Object owner, Job job) {
        waiting.put(owner, job);
        thread.execute(this::work);
    }

    public boolean isWaiting(Object owner) {
        return waiting.containsKey(owner);
    }

    public void forget(Object owner) {
        waiting.remove(owner);
        flush();
    }

    void onWarning(Consumer<Optional<String>> next) {
        listener = next;
        if (warning.isPresent()) {
            thread.execute(() -> next.accept(warning));
        }
    }

    /** Waits until everything has been tried, and says whether it is all on the disk. */
    public boolean flush() {
        if (!thread.isShutdown()) {
            try {
                thread.submit(this::work).get(30, TimeUnit.SECONDS);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            } catch (ExecutionException | TimeoutException failure) {
                LOG.log(Level.WARNING, "Saving did not finish", failure);
            }
        }
        return waiting.isEmpty();
    }

    @Override
    public void close() {
        flush();
        thread.shutdown();
    }

    private void work() {
        Optional<String> trouble;
        try {
            trouble = runJobs();
        } catch (OutOfMemoryError _) {
            // There was no room even to word a job's failure.
            trouble = NO_MEMORY;
        }
        if (trouble.isPresent() && !retrying) {
            var _ = thread.schedule(this::retry, RETRY_SECONDS, TimeUnit.SECONDS);
            retrying = true;
        }
        if (!trouble.equals(warning)) {
            warning = trouble;
            listener.accept(trouble);
        }
    }

    /** An error is caught too: the executor would swallow it, and nobody would know that saving had stopped. */
    private Optional<String> runJobs() {
        Optional<String> trouble = Optional.empty();
        for (Map.Entry<Object, Job> entry : Map.copyOf(waiting).entrySet()) {
            try {
                permit.run();
                entry.getValue().run();
                waiting.remove(entry.getKey(), entry.getValue());
            } catch (IOException | RuntimeException | Error failure) {
                trouble = switch (failure) {
                    case IOException disk -> notSaved(UnusableFile.describe(disk));
                    case OutOfMemoryError _ -> NO_MEMORY;
                    default -> notSaved("a fault in the app");
                };
                // The warning says all there is to say of the disk.
                if (warning.isEmpty() && !(failure instanceof IOException)) {
                    LOG.log(Level.WARNING, "Saving failed", failure);
                }
            }
        }
        return trouble;
    }

    private static Optional<String> notSaved(String cause) {
        return Optional.of("Not saved: " + cause + ". Play on; saving catches up as soon as it can.");
    }

    private void retry() {
        retrying = false;
        work();
    }
}

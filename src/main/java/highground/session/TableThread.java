package highground.session;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** The table's thread where there is no window to lend one. */
public final class TableThread implements Executor, AutoCloseable {
    private final ThreadLocal<Boolean> isOwn = ThreadLocal.withInitial(() -> false);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("Table").factory());

    @Override
    public void execute(Runnable work) {
        if (isOwn.get()) {
            work.run();
        } else {
            thread.execute(() -> {
                isOwn.set(true);
                work.run();
            });
        }
    }

    public <T> T ask(Supplier<T> question) {
        return ask(this, question);
    }

    /** Waits for the answer, and throws what the question threw. */
    public static <T> T ask(Executor thread, Supplier<T> question) {
        try {
            return CompletableFuture.supplyAsync(question, thread).join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    /** Waits for what was asked of it. */
    @Override
    public void close() {
        thread.close();
    }
}

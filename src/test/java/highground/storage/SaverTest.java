package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SaverTest {
    static Stream<Arguments> errors() {
        return Stream.of(
                Arguments.of(new OutOfMemoryError(), "there is not enough memory"),
                Arguments.of(new StackOverflowError(), "a fault in the app"));
    }

    @ParameterizedTest
    @MethodSource("errors")
    void anErrorWarnsSparesOtherJobsAndIsTriedAgain(Error error, String cause) throws Exception {
        BlockingQueue<Optional<String>> heard = new LinkedBlockingQueue<>();
        AtomicBoolean failing = new AtomicBoolean(true);
        try (Saver saver = new Saver(() -> {})) {
            saver.onWarning(heard::add);
            saver.save("fight", () -> {
                if (failing.get()) {
                    throw error;
                }
            });
            saver.save("roster", () -> {});
            assertFalse(saver.flush());
            assertFalse(saver.isWaiting("roster"));
            assertTrue(heard.take().orElseThrow().startsWith("Not saved: " + cause));
            failing.set(false);
            assertEquals(Optional.empty(), heard.poll(1, TimeUnit.MINUTES));
            assertFalse(saver.isWaiting("fight"));
        }
    }
}

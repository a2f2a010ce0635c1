package highground.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Lets one copy of the app write to a home. The system frees it when the process ends, however it ends. */
final class HomeLock implements AutoCloseable {
    /** Closing a second channel on the file would free this process's lock, so none may be opened. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private @Nullable FileChannel channel;
    private @Nullable Path held;

    HomeLock(Path folder) {
        this.folder = folder;
    }

    /** False if another copy has it. */
    synchronized boolean take() throws IOException {
        if (channel != null) {
            return true;
        }
        Path file = Files.createDirectories(folder).toRealPath().resolve("lock");
        if (!HELD_HERE.add(file)) {
            return false;
        }
        FileChannel opened = null;
        try {
            opened = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (opened.tryLock() != null) {
                channel = opened;
                held = file;
            }
            return channel != null;
        } finally {
            if (channel == null) {
                HELD_HERE.remove(file);
                if (opened != null) {
                    opened.close();
                }
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (channel != null && held != null) {
            channel.close();
            channel = null;
            HELD_HERE.remove(held);
        }
    }
}

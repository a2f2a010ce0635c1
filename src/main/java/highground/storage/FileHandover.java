package highground.storage;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** How a second copy of the app gives its file to the first: it leaves a note in the home, and whoever deletes it has it. */
public final class FileHandover implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(FileHandover.class.getName());
    private static final String NOTE = ".open";
    /** An older note is from a copy that was killed while it waited. */
    private static final Duration STALE = Duration.ofMinutes(1);

    private static final Duration PAUSE = Duration.ofMillis(50);

    private final Path folder;
    private @Nullable WatchService watcher;

    public FileHandover(Path home) {
        folder = home.resolve("inbox");
    }

    /** For the second copy. Says whether the first took the file in time; if not, it never will. */
    public boolean hand(Path file, Duration patience) {
        Path note = folder.resolve(UUID.randomUUID() + NOTE);
        try {
            Files.createDirectories(folder);
            // A URI spells any name in ASCII, and the two copies need not share a locale.
            Disk.write(note, file.toUri().toASCIIString().getBytes(StandardCharsets.US_ASCII));
            for (long left = patience.dividedBy(PAUSE); left > 0 && Files.exists(note); left--) {
                Thread.sleep(PAUSE);
            }
            return !Files.deleteIfExists(note);
        } catch (IOException | InterruptedException failure) {
            LOG.log(Level.FINE, "The file could not be handed over", failure);
            return false;
        }
    }

    /** For the copy that holds the home. The listener is called on a thread of its own, until this is closed. */
    public void watch(Consumer<Path> listener) {
        try {
            WatchService service =
                    Files.createDirectories(folder).getFileSystem().newWatchService();
            watcher = service;
            folder.register(service, StandardWatchEventKinds.ENTRY_CREATE);
            Thread.ofPlatform().daemon().name("inbox").start(() -> listen(service, listener));
        } catch (IOException failure) {
            LOG.log(Level.INFO, "A second copy will not be heard", failure);
        }
    }

    private void listen(WatchService service, Consumer<Path> listener) {
        try {
            while (true) {
                for (Path note : Disk.list(folder)) {
                    take(note).ifPresent(listener);
                }
                WatchKey key = service.take();
                key.pollEvents();
                key.reset();
            }
        } catch (ClosedWatchServiceException | InterruptedException | IOException ended) {
            LOG.log(Level.FINE, "The inbox is no longer watched", ended);
        }
    }

    private static Optional<Path> take(Path note) {
        if (!note.toString().endsWith(NOTE)) {
            return Optional.empty();
        }
        try {
            boolean fresh = Files.getLastModifiedTime(note)
                    .toInstant()
                    .isAfter(Instant.now().minus(STALE));
            String address = Files.readString(note, StandardCharsets.ISO_8859_1);
            return Files.deleteIfExists(note) && fresh && address.startsWith("file:")
                    ? Optional.of(Path.of(URI.create(address)))
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException failure) {
            LOG.log(Level.FINE, "A note was withdrawn or damaged", failure);
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        try {
            if (watcher != null) {
                watcher.close();
            }
        } catch (IOException failure) {
            LOG.log(Level.FINE, "The watch ends with the process", failure);
        }
    }
}

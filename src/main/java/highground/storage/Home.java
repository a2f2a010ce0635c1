package highground.storage;

import dev.dirs.BaseDirectories;
import highground.combat.game.Rulesets;
import highground.pictures.PictureStore;
import highground.storage.library.Campaigns;
import highground.storage.library.Library;
import highground.storage.library.UnusedPictures;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that holds the user's data, held by one copy of the app at a time. */
public final class Home implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Home.class.getName());
    private static final int LOG_BYTES = 1 << 20;

    private final Path folder;
    private final HomeLock lock;
    private final Saver saver;
    private final PictureStore pictures;
    private final Preferences preferences;
    private final Library library;
    private final Campaigns campaigns;
    private final List<String> notices = new ArrayList<>();
    private @Nullable Handler log;

    private Home(Path folder, Rulesets games, HomeLock lock) {
        this.folder = folder;
        this.lock = lock;
        saver = new Saver(() -> {
            if (!lock.take()) {
                throw new IOException("another copy of Highground is running");
            }
            Files.createDirectories(folder);
        });
        pictures = new PictureStore(folder.resolve("pictures"));
        preferences = new Preferences(new SavedFile(folder.resolve("preferences.json"), saver));
        library = new Library(folder.resolve("library"), games, preferences, saver);
        campaigns = new Campaigns(folder, games, library, saver);
    }

    /** HIGHGROUND_HOME, else the platform's place for an app's data. */
    public static Path usualFolder() {
        String chosen = System.getenv("HIGHGROUND_HOME");
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen).toAbsolutePath();
        }
        // On Windows the library starts PowerShell to learn what this variable says.
        String appData = File.separatorChar == '\\' ? System.getenv("APPDATA") : null;
        return Path.of(appData != null ? appData : BaseDirectories.get().dataDir, "highground");
    }

    /**
     * A folder that cannot be written is no failure: {@link #onWarning} tells of it.
     *
     * @throws UnusableFile only when another copy of the app is using the folder
     */
    public static Home open(Path folder, Rulesets games) throws UnusableFile {
        HomeLock lock = new HomeLock(folder);
        Home home = new Home(folder, games, lock);
        List<String> emptied = List.of();
        try {
            take(lock, folder);
            emptied = home.library.emptyOldTrash();
            if (!emptied.isEmpty()) {
                UnusedPictures.delete(folder, home.pictures, Set.of());
            }
            if (Files.deleteIfExists(home.notSavedMark())) {
                home.notices.add(
                        "The last steps before Highground closed could not be saved. This is the last one that was.");
            }
        } catch (IOException failure) {
            LOG.log(Level.FINE, "The home cannot be written", failure);
        }
        home.library.notice().ifPresent(home.notices::add);
        home.onWarning(_ -> {});
        home.campaigns.read();
        home.campaigns.unlist(emptied);
        return home;
    }

    /** Fails as {@link #open} would, but holds nothing. */
    public static void checkFree(Path folder) throws UnusableFile {
        try (HomeLock lock = new HomeLock(folder)) {
            take(lock, folder);
        } catch (IOException failure) {
            LOG.log(Level.FINE, "The home cannot be written", failure);
        }
    }

    private static void take(HomeLock lock, Path folder) throws IOException, UnusableFile {
        if (!lock.take()) {
            throw new UnusableFile(
                    folder.toString(),
                    "Highground is already running with this folder; use that window, or close it first");
        }
    }

    public Path folder() {
        return folder;
    }

    public PictureStore pictures() {
        return pictures;
    }

    public Library library() {
        return library;
    }

    public Campaigns campaigns() {
        return campaigns;
    }

    public Preferences preferences() {
        return preferences;
    }

    /** What the user should be told at launch about what could not be read, or had not been saved. */
    public List<String> notices() {
        return Stream.of(notices, preferences.notice().stream().toList(), campaigns.notices())
                .flatMap(List::stream)
                .toList();
    }

    /** The listener gets a warning when saving fails, and nothing once it has caught up; both on the saving thread. */
    public void onWarning(Consumer<Optional<String>> listener) {
        saver.onWarning(listener.andThen(this::markNotSaved));
    }

    /** An empty file, which even a full disk has room for, tells the next launch. */
    private void markNotSaved(Optional<String> trouble) {
        try {
            if (trouble.isEmpty()) {
                Files.deleteIfExists(notSavedMark());
            } else if (lock.take()) {
                Files.write(notSavedMark(), new byte[0]);
            }
        } catch (IOException failure) {
            LOG.log(Level.FINE, "The disk takes nothing at all", failure);
        }
    }

    private Path notSavedMark() {
        return folder.resolve("not-saved");
    }

    public Path logFile() {
        return folder.resolve("highground.log");
    }

    /** Sends java.util.logging to {@link #logFile} until this is closed, if the disk allows. */
    public synchronized void startLog() {
        try {
            if (Files.exists(logFile()) && Files.size(logFile()) > LOG_BYTES) {
                Files.move(logFile(), folder.resolve("highground.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            OutputStream out = Files.newOutputStream(logFile(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            log = new StreamHandler(out, new SimpleFormatter()) {
                @Override
                public void publish(LogRecord entry) {
                    super.publish(entry);
                    flush();
                }
            };
            Logger.getLogger("").addHandler(log);
        } catch (IOException failure) {
            LOG.log(Level.FINE, "There will be no log file", failure);
        }
    }

    /** Waits until every change so far has been tried, and says whether all of them are on the disk. */
    public boolean flush() {
        return saver.flush();
    }

    /** Saves what is still waiting, and lets another copy in. */
    @Override
    public synchronized void close() {
        saver.close();
        if (log != null) {
            Logger.getLogger("").removeHandler(log);
            log.close();
        }
        try {
            lock.close();
        } catch (IOException failure) {
            LOG.log(Level.FINE, "The lock ends with the process", failure);
        }
    }
}

package highground.storage;

import com.google.gson.JsonObject;
import highground.forms.Refusal;
import highground.storage.format.FormatVersion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A small file that is read once and then saved in the background. What could not be read is never overwritten. */
public final class SavedFile {
    private final Path file;
    private final Saver saver;
    private volatile boolean damaged;
    private boolean foreign;
    private Optional<String> notice = Optional.empty();

    public SavedFile(Path file, Saver saver) {
        this.file = file;
        this.saver = saver;
    }

    public <T> Optional<T> read(Function<JsonObject, T> reader) {
        try {
            return Files.exists(file) ? Optional.of(reader.apply(FormatVersion.read(file))) : Optional.empty();
        } catch (Refusal refusal) {
            damaged = true;
            notice = Optional.of(new UnusableFile(file, refusal.reason()).getMessage() + " The file is kept.");
        } catch (UnusableFile unusable) {
            foreign = true;
            notice = Optional.of(unusable.getMessage() + " Changes to it will not be saved.");
        }
        return Optional.empty();
    }

    /** Whether it is whole, for all that is known, but not this version's to read or to replace. */
    public boolean isForeign() {
        return foreign;
    }

    public Optional<String> notice() {
        return notice;
    }

    void save(Record content) {
        save(content, () -> {});
    }

    /** The last job runs once the content is on the disk. */
    public void save(Record content, Saver.Job afterwards) {
        if (foreign) {
            return;
        }
        saver.save(this, () -> {
            if (damaged && Files.exists(file)) {
                Disk.setAside(file);
            }
            damaged = false;
            Files.createDirectories(file.resolveSibling(".").normalize());
            Disk.write(file, FormatVersion.bytes(content));
            afterwards.run();
        });
    }
}

package highground.cli;

import highground.combat.game.Rulesets;
import highground.pictures.PictureStore;
import highground.scenario.AnyFile;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** A picture store for one command. The user's own folder is left alone, so a command can run beside the app. */
final class TempPictures implements AutoCloseable {
    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "highground-" + UUID.randomUUID());
    private final PictureStore pictures = new PictureStore(folder);
    private final AnyFile files;

    TempPictures(Rulesets games) {
        files = new AnyFile(games, pictures);
    }

    /** A file that was passed in is never changed. */
    static void checkApart(Path in, Path out) throws UnusableFile {
        try {
            if (Files.exists(in) && Files.exists(out) && Files.isSameFile(in, out)) {
                throw new UnusableFile(out, "it is being read, and is never changed; name another file to write");
            }
        } catch (IOException failure) {
            throw new UnusableFile(out, failure);
        }
    }

    PictureStore pictures() {
        return pictures;
    }

    AnyFile files() {
        return files;
    }

    @Override
    public void close() {
        try {
            Disk.deleteTree(folder);
        } catch (IOException _) {
            // The command's work is done, and the system clears its temporary folder in time.
        }
    }
}

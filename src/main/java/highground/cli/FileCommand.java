package highground.cli;

import highground.pictures.PictureStore;
import highground.scenario.AnyFile;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A command with a picture store of its own. The user's folder is left alone, so it can run beside the app. */
abstract class FileCommand implements Callable<Integer> {
    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "highground-" + UUID.randomUUID());
    final PictureStore pictures = new PictureStore(folder);

    @ParentCommand
    Highground root;

    @Spec
    CommandSpec spec;

    abstract void run(AnyFile files) throws UnusableFile;

    @Override
    public final Integer call() throws UnusableFile {
        try {
            run(new AnyFile(root.games, pictures));
            return 0;
        } finally {
            try {
                Disk.deleteTree(folder);
            } catch (IOException _) {
                // The command's work is done, and the system clears its temporary folder in time.
            }
        }
    }

    final void say(String line) {
        spec.commandLine().getOut().println(line);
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
}

package highground.importers.foundry;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder of copies, which goes when it is closed. */
record TempFolder(Path path) implements Closeable {
    static TempFolder create() throws IOException {
        return new TempFolder(Files.createTempDirectory("highground"));
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}

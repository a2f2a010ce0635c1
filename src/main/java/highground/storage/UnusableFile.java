package highground.storage;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/** A file that cannot be read or written. Its message is one line for the user, with the file's name and the cause. */
public final class UnusableFile extends Exception {
    /** The cause is the rest of a sentence that begins with the file's name: "it is empty". */
    public UnusableFile(Path file, String cause) {
        // Whatever else a reader made of such a path, it may never have reached the file.
        this(nameOf(file), PathEncoding.fails(file) ? PathEncoding.CAUSE : cause);
    }

    public UnusableFile(String name, String cause) {
        super(oneLine(name + ": " + cause + (cause.endsWith(".") ? "" : ".")));
    }

    public UnusableFile(Path file, IOException cause) {
        this(file, describe(cause));
        initCause(cause);
    }

    public static UnusableFile unwritable(Path file, IOException cause) {
        String why = cause instanceof NoSuchFileException ? "its folder does not exist" : describe(cause);
        UnusableFile unusable = new UnusableFile(file, "it cannot be written (" + why + ")");
        unusable.initCause(cause);
        return unusable;
    }

    /** A file that can be read is not to blame when a full or read-only disk takes no copy of its picture. */
    public static UnusableFile notTakenIn(Path file, IOException cause) {
        if (!Files.isReadable(file)) {
            return new UnusableFile(file, cause);
        }
        UnusableFile unusable =
                new UnusableFile(file, "it cannot be copied into Highground’s own folder (" + describe(cause) + ")");
        unusable.initCause(cause);
        return unusable;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The system's reason, without the path that Java puts in its place. */
    public static String describe(IOException cause) {
        return switch (cause) {
            case NoSuchFileException _ -> "there is no such file";
            case AccessDeniedException _ -> "permission is denied";
            case CharacterCodingException _ -> "it is not UTF-8 text";
            case FileAlreadyExistsException _, NotDirectoryException _ -> "a file stands where a folder should be";
            case FileSystemException failure -> Objects.requireNonNullElse(failure.getReason(), "the disk refused");
            default -> Objects.requireNonNullElse(cause.getMessage(), "the disk refused");
        };
    }

    public static String nameOf(Path file) {
        return Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    private static String oneLine(String text) {
        String line = text.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
        return line.length() <= 500 ? line : line.substring(0, 380) + "…" + line.substring(line.length() - 100);
    }
}

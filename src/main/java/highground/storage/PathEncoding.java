package highground.storage;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Java spells a path in the system's locale, which may be plain ASCII, and then knows no “Höhle”. */
public final class PathEncoding {
    /** The rest of a sentence that begins with the file's name. */
    static final String CAUSE =
            "its path has letters that this system’s locale cannot spell; use plain letters in the names of the file and its folders, or start Highground in a UTF-8 locale (LC_ALL=C.UTF-8)";

    /** What Java puts for bytes that it cannot read. */
    private static final char UNREAD = '\uFFFD';

    private PathEncoding() {}

    /** A relative path depends on the name of the working folder too. */
    static boolean fails(Path file) {
        return ((file.isAbsolute() ? "" : System.getProperty("user.dir")) + file).indexOf(UNREAD) >= 0;
    }

    /** The sentence for a file that another names, if its letters are why it cannot be found. */
    public static Optional<String> complaint(String name) {
        try {
            var _ = Path.of(name);
            return Optional.empty();
        } catch (InvalidPathException invalid) {
            return Optional.of(refusal(invalid).getMessage());
        }
    }

    public static UnusableFile refusal(InvalidPathException invalid) {
        String path = invalid.getInput();
        return new UnusableFile(
                path, path.chars().allMatch(letter -> letter < 128) ? "it is not a name that a file can have" : CAUSE);
    }
}

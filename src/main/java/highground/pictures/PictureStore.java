package highground.pictures;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps each picture once, under a name made from its content. */
public final class PictureStore {
    private static final Pattern NAME = Pattern.compile("[0-9a-f]{64}");

    private final Path folder;

    public PictureStore(Path folder) {
        this.folder = folder;
    }

    /** Whether the text has the form of a stored picture's name. No other text ever becomes a path. */
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** Copies a picture in, and gives its name. */
    public String add(InputStream picture) throws IOException {
        Files.createDirectories(folder);
        Path temporary = Files.createTempFile(folder, "new", ".tmp");
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Files.copy(new DigestInputStream(picture, digest), temporary, StandardCopyOption.REPLACE_EXISTING);
            String name = HexFormat.of().formatHex(digest.digest());
            if (!Files.exists(folder.resolve(name))) {
                Files.move(temporary, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
            return name;
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    public Optional<Path> file(String name) {
        return isName(name) ? Optional.of(folder.resolve(name)).filter(Files::isRegularFile) : Optional.empty();
    }
}

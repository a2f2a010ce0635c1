package highground.ui.tablet.files;

import highground.storage.UnusableFile;
import highground.storage.format.LongNames;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a folder held when it was read.
 *
 * @param failure a sentence, if it could not be read
 */
record Listing(Path folder, List<Entry> entries, Optional<String> failure) {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
    private static final Comparator<Entry> FOLDERS_FIRST = Comparator.comparing(entry -> !entry.isFolder());

    static final Comparator<Entry> BY_NAME = FOLDERS_FIRST.thenComparing(Entry::sortedAs);
    static final Comparator<Entry> NEWEST_FIRST = FOLDERS_FIRST
            .thenComparing(Entry::changed, Comparator.reverseOrder())
            .thenComparing(Entry::sortedAs);

    /** @param sortedAs the name with its numbers padded, so that "cave 2" comes before "cave 10" */
    record Entry(Path path, String name, String sortedAs, FileType type, long bytes, Instant changed) {
        boolean isFolder() {
            return type == FileType.FOLDER;
        }
    }

    static Listing of(Path folder) {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
            all.forEach(path -> entry(path).ifPresent(entries::add));
            return new Listing(folder, entries, Optional.empty());
        } catch (DirectoryIteratorException failure) {
            return failed(folder, Objects.requireNonNull(failure.getCause()));
        } catch (IOException failure) {
            return failed(folder, failure);
        }
    }

    private static Listing failed(Path folder, IOException cause) {
        return new Listing(
                folder,
                List.of(),
                Optional.of(
                        cause instanceof NoSuchFileException
                                ? "This folder is no longer there."
                                : "This folder cannot be read: " + UnusableFile.describe(cause) + "."));
    }

    /** Leaves out what is hidden, a link that leads nowhere, and a pipe or device, on which reading would hang. */
    private static Optional<Entry> entry(Path path) {
        String name = nameOf(path);
        try {
            BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class);
            boolean hidden = name.startsWith(".") || (facts instanceof DosFileAttributes dos && dos.isHidden());
            if (hidden || !(facts.isDirectory() || facts.isRegularFile())) {
                return Optional.empty();
            }
            return Optional.of(new Entry(
                    path,
                    name,
                    NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                            .replaceAll(number -> "0".repeat(9 - number.group().length()) + number.group()),
                    facts.isDirectory() ? FileType.FOLDER : FileType.ofFile(path.toString()),
                    facts.size(),
                    facts.lastModifiedTime().toInstant()));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    static String nameOf(Path path) {
        return LongNames.fitted(
                Objects.requireNonNullElse(path.getFileName(), path).toString());
    }
}

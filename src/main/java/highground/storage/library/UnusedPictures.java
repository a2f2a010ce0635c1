package highground.storage.library;

import highground.pictures.PictureStore;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Clears away the pictures, and their tiles, that nothing in a home names any more. */
public final class UnusedPictures {
    private UnusedPictures() {}

    /**
     * It spares the given ones, which no file may name yet. The files are searched as text, so that a
     * damaged one, or one from a newer version, keeps its pictures too.
     */
    public static void delete(Path home, PictureStore store, Set<String> kept) throws IOException {
        Set<String> spare = new HashSet<>(store.names());
        spare.removeAll(kept);
        for (Path file : jsonFiles(home)) {
            if (!spare.isEmpty()) {
                spare.removeIf(Files.readString(file, StandardCharsets.ISO_8859_1)::contains);
            }
        }
        for (String name : spare) {
            for (Path place : store.placesOf(name)) {
                Disk.deleteTree(place);
            }
        }
    }

    private static List<Path> jsonFiles(Path home) throws IOException {
        try (Stream<Path> all = Files.walk(home, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> UnusableFile.nameOf(file).contains(".json") && Files.isRegularFile(file))
                    .toList();
        } catch (UncheckedIOException unlisted) {
            throw unlisted.getCause();
        }
    }
}

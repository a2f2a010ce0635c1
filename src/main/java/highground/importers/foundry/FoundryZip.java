package highground.importers.foundry;

import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import highground.forms.Refusal;
import highground.importers.ImportReport;
import highground.importers.JsonPart;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.importers.SourceFile;
import highground.pictures.Progress;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A Foundry module as it is downloaded. Only its packs are unpacked, and for each scene its pictures, and only for as long as they are read. */
public final class FoundryZip {
    private static final int MAX_PICTURE_MEGABYTES = 2_000;
    private static final int MAX_ENTRIES = 100_000;

    private final SourceFile source;
    /** The entry of the manifest, or else of the file that marks a pack. */
    private final String mark;

    @FunctionalInterface
    private interface Reader<T> {
        T from(Path mark) throws IOException;
    }

    private FoundryZip(SourceFile source, String mark) {
        this.source = source;
        this.mark = mark;
    }

    /** Empty for a zip that holds no module or pack, or cannot be read. */
    public static Optional<FoundryPack> in(SourceFile source) throws IOException {
        Optional<String> mark;
        try (ZipFile zip = new ZipFile(source.file().toFile())) {
            mark = zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> FoundryModule.MANIFESTS.contains(lastName(name))
                            || lastName(name).equals(LevelDbPack.MARK))
                    .min(Comparator.comparing((String name) -> name.endsWith(LevelDbPack.MARK))
                            .thenComparing(String::length));
            Refusal.unless(
                    mark.isEmpty() || zip.size() <= MAX_ENTRIES,
                    "It holds more than the limit of " + ImportReport.counted(MAX_ENTRIES, "file") + ".");
        } catch (ZipException _) {
            return Optional.empty();
        }
        return mark.map(entry -> new FoundryZip(source, entry).scenes());
    }

    private FoundryPack scenes() {
        List<JsonPart> records = unpacked(
                name -> LevelDbPack.isPart(name) || name.endsWith(".db"),
                2 * LevelDbPack.MAX_MEGABYTES,
                FoundryModule::records);
        return new FoundryPack(records, this::withPictures).orRefused();
    }

    private OpenedMap withPictures(List<String> paths, Function<SourceFile, OpenedMap> reader) {
        Set<String> wanted =
                paths.stream().map(path -> stem(SourceFile.fileName(path))).collect(Collectors.toSet());
        return unpacked(
                name -> wanted.contains(stem(SourceFile.fileName(name)))
                        && SourceFile.EXTENSIONS.stream().anyMatch(SourceFile.folded(name)::endsWith),
                MAX_PICTURE_MEGABYTES,
                copy -> reader.apply(source.withFile(copy)));
    }

    private static String stem(String fileName) {
        return SourceFile.folded(SourceFile.withoutExtension(fileName));
    }

    private static String lastName(String entry) {
        return entry.replaceFirst(".*[/\\\\]", "");
    }

    private <T> T unpacked(Predicate<String> fileNames, int megabytes, Reader<T> reader) {
        try (ZipFile zip = new ZipFile(source.file().toFile());
                TempFolder folder = TempFolder.create()) {
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> !entry.isDirectory()
                            && (entry.getName().equals(mark) || fileNames.test(lastName(entry.getName()))))
                    .toList();
            Refusal.unless(
                    entries.stream().mapToDouble(ZipEntry::getSize).sum() <= megabytes * 1e6,
                    "It unpacks to more than the limit of " + megabytes + " MB.");
            int done = 0;
            for (ZipEntry entry : entries) {
                Progress.current().report("Unpacking the module", done++, entries.size());
                Path copy = placeIn(folder, entry.getName());
                MoreFiles.createParentDirectories(copy);
                try (InputStream in = ByteStreams.limit(zip.getInputStream(entry), entry.getSize())) {
                    Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
                }
            }
            return reader.from(placeIn(folder, mark));
        } catch (ZipException | EOFException | InvalidPathException _) {
            throw new Refusal("It is cut off or damaged.");
        } catch (IOException failure) {
            throw MapFiles.notCopied(failure);
        }
    }

    private static Path placeIn(TempFolder folder, String entry) {
        Path place = folder.path().resolve(entry.replace('\\', '/')).normalize();
        Refusal.unless(place.startsWith(folder.path()), "It names a file outside its own folder.");
        return place;
    }
}

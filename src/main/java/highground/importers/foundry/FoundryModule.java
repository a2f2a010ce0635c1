package highground.importers.foundry;

import highground.importers.JsonPart;
import highground.importers.JsonRecords;
import highground.importers.SourceFile;
import highground.pictures.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the scenes of an unpacked Foundry module or world, or of one of its LevelDB packs. */
public final class FoundryModule {
    static final List<String> MANIFESTS = List.of("module.json", "world.json", "system.json");
    private static final Set<String> WITH_SCENES = Set.of("Scene", "Adventure");

    private FoundryModule() {}

    /** Takes a module's folder or manifest, or a pack's folder or any file of that. Empty for anything else. */
    public static Optional<FoundryPack> at(SourceFile source) throws IOException {
        Optional<Path> mark = mark(source.file().toAbsolutePath());
        return mark.isEmpty()
                ? Optional.empty()
                : Optional.of(new FoundryPack(records(mark.get()), source.withFile(mark.get())).orRefused());
    }

    /** The manifest, or the file that marks a LevelDB folder. */
    private static Optional<Path> mark(Path path) {
        String name = String.valueOf(path.getFileName());
        if (Files.isDirectory(path)) {
            return Stream.concat(MANIFESTS.stream(), Stream.of(LevelDbPack.MARK))
                    .map(path::resolve)
                    .filter(Files::isRegularFile)
                    .findFirst();
        } else if (MANIFESTS.contains(name)) {
            return Optional.of(path).filter(FoundryModule::isManifest);
        } else if (LevelDbPack.isPart(name) || name.equals("LOCK") || name.equals("LOG")) {
            return Optional.of(path.resolveSibling(LevelDbPack.MARK)).filter(Files::isRegularFile);
        }
        // Foundry leaves an empty file behind when it turns a pack into a folder.
        return Optional.of(folderFor(path).resolve(LevelDbPack.MARK))
                .filter(mark -> path.toFile().length() == 0 && Files.isRegularFile(mark));
    }

    /** A map may have been saved under such a name too. */
    private static boolean isManifest(Path file) {
        try {
            return JsonRecords.read(file).stream()
                    .anyMatch(about -> about.has("packs") || about.has("coreVersion") || about.has("compatibility"));
        } catch (IOException _) {
            return false;
        }
    }

    private static Path folderFor(Path pack) {
        return pack.resolveSibling(String.valueOf(pack.getFileName()).replaceFirst("\\.db$", ""));
    }

    /** Takes what {@link #mark} gives. */
    static List<JsonPart> records(Path mark) throws IOException {
        Path root = mark.resolveSibling("").toRealPath();
        if (mark.endsWith(LevelDbPack.MARK)) {
            return LevelDbPack.read(root);
        }
        List<Path> packs = Stream.concat(
                        JsonRecords.read(mark).stream()
                                .flatMap(about -> about.peek("packs").items().stream())
                                .filter(pack -> WITH_SCENES.contains(pack.peek("type")
                                        .or(pack.peek("entity"))
                                        .text()))
                                .map(pack -> pack.peek("path").isPresent()
                                        ? pack.peek("path").text()
                                        : "packs/" + pack.peek("name").text()),
                        // A world keeps its own scenes here.
                        Stream.of("data/scenes"))
                .map(path -> folderFor(
                        root.resolve(path.replaceFirst("^[/\\\\]+", "")).normalize()))
                .distinct()
                .toList();
        List<JsonPart> records = new ArrayList<>();
        for (Path folder : packs) {
            Progress.current().report("Reading the module", packs.indexOf(folder), packs.size());
            Path file = folder.resolveSibling(folder.getFileName() + ".db");
            if (LevelDbPack.isOne(folder) && folder.toRealPath().startsWith(root)) {
                records.addAll(LevelDbPack.read(folder));
            } else if (Files.isRegularFile(file) && file.toRealPath().startsWith(root)) {
                records.addAll(JsonRecords.read(file));
            }
        }
        return records;
    }
}

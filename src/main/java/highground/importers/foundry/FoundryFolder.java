package highground.importers.foundry;

import highground.forms.Refusal;
import highground.importers.JsonRecords;
import highground.importers.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the files that a Foundry scene names: in the unpacked module that holds it, and beside it. The module is told by
 * the folders alone, and a name from the scene is only compared with those in a folder, so no path can lead elsewhere.
 */
final class FoundryFolder {
    /** Worlds and game systems are laid out as modules are. */
    private static final Set<String> KINDS = Set.of("modules", "worlds", "systems");

    private static final Set<String> SCENE_FOLDERS = Set.of("packs", "scenes");
    /** How many folders above a scene its module may begin. */
    private static final int DEEPEST = 4;

    private final Path beside;
    private final Optional<Path> module;
    private final Set<String> moduleNames = new HashSet<>();
    private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

    FoundryFolder(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        beside = real(folder).orElse(folder);
        module = moduleAround(beside);
        moduleNames.add(name(module.orElse(beside)));
        // A downloaded module often unpacks under another name than the one in its paths.
        module.stream().flatMap(FoundryFolder::manifests).forEach(manifest -> moduleNames.add(idIn(manifest)));
    }

    private static Optional<Path> moduleAround(Path folder) {
        List<Path> upward = new ArrayList<>();
        for (Path at = folder; at != null && upward.size() <= DEEPEST; at = at.getParent()) {
            upward.add(at);
            Path parent = at.getParent();
            if (manifests(at).findAny().isPresent() || (parent != null && KINDS.contains(name(parent)))) {
                return Optional.of(at);
            }
        }
        return upward.stream()
                .filter(at -> SCENE_FOLDERS.contains(name(at)))
                .findFirst()
                .map(Path::getParent);
    }

    private static Stream<Path> manifests(Path folder) {
        return FoundryModule.MANIFESTS.stream()
                .map(folder::resolve)
                .filter(file -> Files.isRegularFile(file) && !Files.isSymbolicLink(file));
    }

    private static String idIn(Path manifest) {
        try {
            return JsonRecords.read(manifest).stream()
                    .map(about -> SourceFile.folded(
                            about.peek("id").or(about.peek("name")).text()))
                    .findFirst()
                    .orElse("");
        } catch (IOException | Refusal unreadable) {
            return "";
        }
    }

    /** The files that may be meant, the likeliest first. A still picture may stand in for a video of its name. */
    List<Path> named(String path) {
        List<String> written = List.of(path.replaceFirst("\\?.*", "").split("[/\\\\]", -1));
        List<String> decoded = written.stream().map(SourceFile::fileName).toList();
        boolean ours = decoded.size() > 2
                && KINDS.contains(SourceFile.folded(decoded.getFirst()))
                && moduleNames.contains(SourceFile.folded(decoded.get(1)));
        List<Path> found = new ArrayList<>();
        if (ours || module.isPresent()) {
            for (List<String> steps : List.of(decoded, written)) {
                found.addAll(inModule(steps.subList(ours ? 2 : 0, steps.size())));
            }
        }
        for (String name : List.of(decoded.getLast(), written.getLast())) {
            found.addAll(besideIt(name, ours));
        }
        return found.stream().distinct().toList();
    }

    /** The pictures that are named as the scene's own file is. */
    List<Path> namedLike(String fileName) {
        return besideIt(fileName, false).stream()
                .filter(file -> !name(file).equals(SourceFile.folded(fileName)))
                .toList();
    }

    /** Outside any module, a link beside the scene is the user's own doing, and is followed. */
    private List<Path> besideIt(String name, boolean ofModule) {
        return files(beside, name)
                .filter(file -> (module.isEmpty() && !ofModule) || isInside(file))
                .toList();
    }

    private List<Path> inModule(List<String> steps) {
        Optional<Path> folder = Optional.of(module.orElse(beside));
        for (String step : steps.subList(0, steps.size() - 1)) {
            folder = folder.flatMap(at -> entries(at, step)
                    .filter(entry -> isInside(entry) && Files.isDirectory(entry))
                    .findFirst());
        }
        return folder.stream()
                .flatMap(at -> files(at, steps.getLast()))
                .filter(this::isInside)
                .toList();
    }

    private boolean isInside(Path entry) {
        return real(entry).filter(at -> at.startsWith(module.orElse(beside))).isPresent();
    }

    private Stream<Path> files(Path folder, String name) {
        return Stream.concat(
                        Stream.of(name),
                        SourceFile.EXTENSIONS.stream().map(end -> SourceFile.withoutExtension(name) + end))
                .flatMap(wanted -> entries(folder, wanted))
                .filter(file -> Files.isRegularFile(file) && Files.isReadable(file));
    }

    /** The exact spelling comes before one that differs in case. */
    private Stream<Path> entries(Path folder, String name) {
        List<Path> alike = listings.computeIfAbsent(folder, FoundryFolder::listing)
                .getOrDefault(SourceFile.folded(name), List.of());
        return Stream.concat(
                        alike.stream()
                                .filter(entry ->
                                        String.valueOf(entry.getFileName()).equals(name)),
                        alike.stream())
                .distinct();
    }

    private static Map<String, List<Path>> listing(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.sorted().collect(Collectors.groupingBy(FoundryFolder::name));
        } catch (IOException | UncheckedIOException unlisted) {
            // A folder that may not be listed is the same to the user as one without the picture.
            return Map.of();
        }
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException leadsNowhere) {
            return Optional.empty();
        }
    }

    private static String name(Path path) {
        return SourceFile.folded(String.valueOf(path.getFileName()));
    }
}

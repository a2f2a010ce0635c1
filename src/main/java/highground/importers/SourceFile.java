package highground.importers;

import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.game.Ruleset;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.storage.format.LongNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The file that is being opened, with the game that its map opens in and the store that takes its picture. */
public record SourceFile(Path file, Ruleset rules, PictureStore pictures) {
    public static final List<String> EXTENSIONS = List.of(".png", ".webp", ".jpg", ".jpeg");

    public SourceFile withFile(Path other) {
        return new SourceFile(other, rules, pictures);
    }

    public String baseName() {
        return withoutExtension(String.valueOf(file.getFileName()));
    }

    public static String withoutExtension(String name) {
        return name.replaceFirst("(?<=.)\\.[A-Za-z][A-Za-z0-9]{1,5}$", "");
    }

    /** A map with the given title, or else the file's name. */
    public Encounter encounter(String title, Layout layout) {
        String name = oneLine(title);
        return Encounter.on(name.isEmpty() ? oneLine(Titles.tidied(baseName())) : name, rules, layout);
    }

    /** Another program's text, made fit for a label. */
    public static String oneLine(String text) {
        return LongNames.fitted(text.replaceAll("[\\s\\v\\p{Cc}]+", " ").strip());
    }

    public static String shortened(String text, int longest) {
        return text.length() <= longest ? text : text.substring(0, text.offsetByCodePoints(longest, -1)) + "…";
    }

    /** The last name of a path or web address from any system, with its percent signs decoded. */
    public static String fileName(String path) {
        String name = lastName(path).replaceFirst("\\?.*", "");
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException plainPercentSign) {
            return name;
        }
    }

    private static String lastName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /**
     * Looks beside the file for the picture that it names, then for one named as the file is. The name is only compared
     * with those in the folder, so it can lead nowhere else.
     */
    public Optional<PictureStore.Stored> pictureBeside(String path, ImportReport report) throws IOException {
        Set<String> wanted = new LinkedHashSet<>(List.of(folded(fileName(path)), folded(lastName(path))));
        for (String base : List.of(withoutExtension(fileName(path)), baseName())) {
            EXTENSIONS.forEach(extension -> wanted.add(folded(base + extension)));
        }
        List<Path> neighbors = neighbors();
        for (String name : wanted) {
            for (Path neighbor : neighbors) {
                String found = String.valueOf(neighbor.getFileName());
                if (folded(found).equals(name) && Files.isRegularFile(neighbor) && Files.isReadable(neighbor)) {
                    try {
                        return Optional.of(pictures.take(neighbor));
                    } catch (UnusablePicture unusable) {
                        report.leftOut("The picture “" + oneLine(found) + "”, which " + unusable.reason() + ".");
                    }
                }
            }
        }
        return Optional.empty();
    }

    private List<Path> neighbors() {
        try (Stream<Path> all = Files.list(file.toAbsolutePath().resolveSibling(""))) {
            return all.sorted().toList();
        } catch (IOException | UncheckedIOException unlisted) {
            // A folder that may not be listed is the same to the user as one without the picture.
            return List.of();
        }
    }

    /** Systems differ in whether case counts, and in how they spell an accent. */
    public static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}

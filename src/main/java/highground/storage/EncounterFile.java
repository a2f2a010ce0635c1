package highground.storage;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.forms.Refusal;
import highground.pictures.PictureStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Our own format for a map or a fight: one JSON file, with its pictures beside it. */
public final class EncounterFile {
    private final Rulesets games;
    private final PictureStore pictures;

    public EncounterFile(Rulesets games, PictureStore pictures) {
        this.games = games;
        this.pictures = pictures;
    }

    public Encounter read(Path file) throws UnusableFile {
        try {
            Encounter encounter = EncounterFormat.read(FormatVersion.read(file), stem(file), games);
            return PictureLinks.fromBeside(Soundness.checked(encounter), file, pictures);
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason());
        } catch (IOException failure) {
            throw new UnusableFile(file, "its picture cannot be copied (" + UnusableFile.describe(failure) + ")");
        }
    }

    /** Makes the file's folder if need be, and replaces the file at one stroke. */
    public void write(Encounter encounter, Path file) throws UnusableFile {
        try {
            Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Map<String, Path> beside = new HashMap<>();
            Encounter linked = PictureLinks.toFiles(encounter, stem(file), pictures, beside);
            for (Map.Entry<String, Path> picture : beside.entrySet()) {
                Path copy = file.resolveSibling(picture.getKey());
                if (!Files.exists(copy) || Files.mismatch(copy, picture.getValue()) >= 0) {
                    Disk.write(copy, out -> Files.copy(picture.getValue(), out));
                }
            }
            Disk.write(file, EncounterFormat.bytes(linked));
        } catch (IOException failure) {
            throw UnusableFile.unwritable(file, failure);
        }
    }

    /** The file's name without its ending. */
    public static String stem(Path file) {
        return UnusableFile.nameOf(file).replaceFirst("(?<=.)\\.[^.]*$", "");
    }
}

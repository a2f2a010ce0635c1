package highground.storage;

import highground.board.Backdrop;
import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.pictures.PictureStore;
import highground.storage.format.EncounterFormat;
import highground.storage.format.EncounterValidator;
import highground.storage.format.FormatVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Our own format for a map or a fight: one JSON file, with its pictures beside it. */
public final class EncounterFile {
    private final Rulesets games;
    private final PictureStore pictures;

    public EncounterFile(Rulesets games, PictureStore pictures) {
        this.games = games;
        this.pictures = pictures;
    }

    /**
     * What a file held.
     *
     * @param lostPicture the map's picture as the file names it, if it was not beside the file
     */
    public record Read(Encounter encounter, Optional<Backdrop> lostPicture) {}

    public Encounter read(Path file) throws UnusableFile {
        return open(file).encounter();
    }

    public Read open(Path file) throws UnusableFile {
        try {
            Encounter encounter = EncounterFormat.read(FormatVersion.read(file), stem(file), games);
            Encounter linked = PictureLinks.fromBeside(EncounterValidator.checked(encounter), file, pictures);
            return new Read(
                    linked,
                    encounter
                            .board()
                            .backdrop()
                            .filter(_ -> linked.board().backdrop().isEmpty()));
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason());
        } catch (IOException failure) {
            throw UnusableFile.notTakenIn(file, failure);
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

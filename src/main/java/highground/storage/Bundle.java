package highground.storage;

import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.pictures.PictureStore;
import highground.storage.format.EncounterFormat;
import highground.storage.format.EncounterValidator;
import highground.storage.library.CampaignBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** An encounter and its pictures in one zip file. */
public final class Bundle {
    public static final String EXTENSION = "highground";
    private static final String ENCOUNTER = "encounter.json";
    private static final long LARGEST = 2 * PictureLinks.LARGEST;

    private final Rulesets games;
    private final PictureStore pictures;

    public Bundle(Rulesets games, PictureStore pictures) {
        this.games = games;
        this.pictures = pictures;
    }

    public void write(Encounter encounter, Path file) throws UnusableFile {
        try {
            Map<String, Path> files = new TreeMap<>();
            Encounter linked = PictureLinks.toFiles(encounter, "picture", pictures, files);
            Archive.write(file, Map.of(ENCOUNTER, EncounterFormat.bytes(linked)), files, LARGEST);
        } catch (IOException failure) {
            throw UnusableFile.unwritable(file, failure);
        }
    }

    public Encounter read(Path file) throws UnusableFile {
        return Archive.read(file, archive -> {
            Refusal.unless(
                    !archive.has(CampaignBundle.CAMPAIGN),
                    "it is a whole campaign, not one map; open it in the app, or with “highground campaign open”");
            Refusal.unless(
                    archive.has(ENCOUNTER),
                    "it is a zip file, but not one that Highground exported; unpack it and open the map inside");
            archive.checkSize(LARGEST);
            Encounter encounter = EncounterValidator.checked(
                    EncounterFormat.read(archive.json(ENCOUNTER), EncounterFile.stem(file), games));
            return PictureLinks.renamed(encounter, archive.takingInto(pictures));
        });
    }
}

package highground.scenario;

import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.importers.ImportReport;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.pictures.PictureStore;
import highground.storage.Bundle;
import highground.storage.EncounterFile;
import highground.storage.UnusableFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Opens a file of any kind: a scenario, our own map or fight, a bundle, or another program's map. */
public final class AnyFile {
    private final Rulesets games;
    private final PictureStore pictures;

    public AnyFile(Rulesets games, PictureStore pictures) {
        this.games = games;
        this.pictures = pictures;
    }

    /** A scenario is played first. */
    public OpenedMap open(Path file) throws UnusableFile {
        if (!Files.isRegularFile(file) || !ScenarioFile.isOne(file)) {
            return new MapFiles(games, pictures).open(file);
        }
        Encounter played = scenario(file).play(_ -> {}).encounter();
        return new ImportReport(OpenedMap.OURS).on(played);
    }

    public Encounter encounter(Path file) throws UnusableFile {
        return open(file).measured(pictures).encounter();
    }

    public Scenario scenario(Path file) throws UnusableFile {
        return new ScenarioFile(games, pictures, this::map).read(file);
    }

    /** Writes a bundle if the name ends as one does, and else our JSON with its pictures beside it. */
    public void save(Encounter encounter, Path file) throws UnusableFile {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith("." + Bundle.EXTENSION)) {
            new Bundle(games, pictures).write(encounter, file);
        } else {
            new EncounterFile(games, pictures).write(encounter, file);
        }
    }

    private Encounter map(Path file) throws UnusableFile {
        return new MapFiles(games, pictures).open(file).measured(pictures).encounter();
    }
}

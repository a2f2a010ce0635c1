package highground.storage.library;

import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.storage.UnusableFile;
import highground.storage.format.EncounterFormat;
import highground.storage.format.EncounterValidator;
import highground.storage.format.FormatVersion;
import highground.storage.json.JsonInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The maps that ship inside the jar. */
public final class ReadyMaps {
    private final Rulesets games;

    public ReadyMaps(Rulesets games) {
        this.games = games;
    }

    /** Their file names. The first is the fight that a first launch opens. */
    public List<String> names() {
        try (InputStream in = ReadyMaps.class.getResourceAsStream("/maps/index.txt")) {
            String index = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return index.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Encounter read(String name) throws UnusableFile {
        try (InputStream in = ReadyMaps.class.getResourceAsStream("/maps/" + name)) {
            if (in == null) {
                throw new Refusal("there is no such ready map");
            }
            return EncounterValidator.checked(
                    EncounterFormat.read(FormatVersion.checked(JsonInput.read(in), name), name, games));
        } catch (Refusal refusal) {
            throw new UnusableFile(name, refusal.reason());
        } catch (IOException failure) {
            throw new UnusableFile(name, UnusableFile.describe(failure));
        }
    }
}

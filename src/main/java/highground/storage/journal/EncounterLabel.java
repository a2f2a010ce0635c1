package highground.storage.journal;

import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.storage.format.FormatVersion;
import highground.storage.format.LongNames;
import highground.storage.json.Json;
import highground.storage.json.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the library shows of a fight without opening it. */
public record EncounterLabel(
        @Key(required = true) String name,
        @Key(required = true) String rules) {
    public static EncounterLabel of(Encounter encounter) {
        return new EncounterLabel(encounter.name(), encounter.rules().id());
    }

    public static Path path(Path fight) {
        return fight.resolve("label.json");
    }

    /** Nothing if it is missing or damaged: the steps say the same. */
    public static Optional<EncounterLabel> read(Path fight) {
        try {
            EncounterLabel read = Json.read(FormatVersion.read(path(fight)), EncounterLabel.class);
            return Optional.of(new EncounterLabel(LongNames.fitted(read.name), read.rules));
        } catch (UnusableFile | Refusal _) {
            return Optional.empty();
        }
    }

    public void write(Path fight) throws IOException {
        Disk.write(path(fight), FormatVersion.bytes(this));
    }
}

package highground.storage;

import highground.combat.Encounter;
import highground.forms.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the library shows of a fight without opening it. */
record Label(
        @Key(required = true) String name,
        @Key(required = true) String rules) {
    static Label of(Encounter encounter) {
        return new Label(encounter.name(), encounter.rules().id());
    }

    static Path path(Path fight) {
        return fight.resolve("label.json");
    }

    /** Nothing if it is missing or damaged: the steps say the same. */
    static Optional<Label> read(Path fight) {
        try {
            Label read = Json.read(FormatVersion.read(path(fight)), Label.class);
            return Optional.of(new Label(LongNames.fitted(read.name), read.rules));
        } catch (UnusableFile | Refusal _) {
            return Optional.empty();
        }
    }

    void write(Path fight) throws IOException {
        Disk.write(path(fight), FormatVersion.bytes(this));
    }
}

package highground.storage;

import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.forms.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the library shows of a fight without opening it. */
record Label(String name, String rules) {
    static Label of(Encounter encounter) {
        return new Label(encounter.name(), encounter.rules().id());
    }

    static Path path(Path fight) {
        return fight.resolve("label.json");
    }

    /** Nothing if it is missing or damaged: the steps say the same. */
    static Optional<Label> read(Path fight) {
        try {
            Values file = FormatVersion.read(path(fight));
            return Optional.of(new Label(LongNames.fitted(Keys.text(file, "name")), Keys.text(file, "rules")));
        } catch (UnusableFile | Refusal _) {
            return Optional.empty();
        }
    }

    void write(Path fight) throws IOException {
        Disk.write(
                path(fight),
                FormatVersion.begin().put("name", name).put("rules", rules).bytes());
    }
}

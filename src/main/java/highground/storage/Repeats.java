package highground.storage;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.combat.Rulesets;
import highground.forms.Refusal;
import highground.forms.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A shortcut through a history's steps. Most of each is figures and fog whose text is that of the step before, and
 * those are parsed only once and then shared. It knows only the layout that {@link JsonOutput} gives a step.
 */
final class Repeats {
    private static final String FIGURES = "\n    \"figures\": [\n";
    private static final String FOG = "\n    \"fog\": {";

    private final Map<String, Figure> figures = new HashMap<>();
    private final Map<String, Fog> fogs = new HashMap<>();

    /** Nothing for a file that is laid out otherwise or damaged; the ordinary reader then judges it. */
    Optional<StepFile> read(Path file, Rulesets games, BoardShelf.Reading boards) throws UnusableFile {
        try {
            if (Files.size(file) > JsonInput.LARGEST) {
                return Optional.empty();
            }
            StringBuilder text = new StringBuilder(Files.readString(file));
            Optional<String> fog = cut(text, FOG, "\n    }");
            Optional<String> lines = cut(text, FIGURES, "\n    ]");
            Values rest = FormatVersion.checked(JsonInput.parse(text.toString()), UnusableFile.nameOf(file));
            StepFile step = StepFile.read(file, rest, games, boards);
            Encounter encounter = step.step().encounter();
            if (fog.isPresent()) {
                encounter = encounter.withFog(parsed(fogs, "{" + fog.get() + "}", FogFormat::read));
            }
            if (lines.isPresent()) {
                List<Figure> all = new ArrayList<>();
                for (String line : lines.get().lines().toList()) {
                    all.add(parsed(
                            figures,
                            line.endsWith(",") ? line.substring(0, line.length() - 1) : line,
                            FigureFormat::read));
                }
                encounter = encounter.withFigures(all);
            }
            return Optional.of(step.with(encounter));
        } catch (IOException | Refusal _) {
            return Optional.empty();
        }
    }

    /** Takes out what lies between the two marks, which leaves an empty list or object. */
    private static Optional<String> cut(StringBuilder text, String open, String close) {
        int start = text.indexOf(open);
        int end = start < 0 ? -1 : text.indexOf(close, start + open.length());
        if (end < 0) {
            return Optional.empty();
        }
        String inside = text.substring(start + open.length(), end);
        text.delete(start + open.length(), end);
        return Optional.of(inside);
    }

    private static <T> T parsed(Map<String, T> known, String text, Function<Values, T> reader) throws IOException {
        T value = known.get(text);
        if (value == null) {
            value = reader.apply(JsonInput.parse(text));
            known.put(text, value);
        }
        return value;
    }
}

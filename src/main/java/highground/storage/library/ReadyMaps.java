package highground.storage.library;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.Assets;
import highground.storage.UnusableFile;
import highground.storage.format.EncounterFormat;
import highground.storage.format.EncounterValidator;
import highground.storage.format.FormatVersion;
import highground.storage.json.JsonInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** The maps that ship inside the jar. */
public final class ReadyMaps {
    private final Rulesets games;

    public ReadyMaps(Rulesets games) {
        this.games = games;
    }

    /** Their file names. The first is the fight that a first launch opens. */
    public List<String> names() {
        return Assets.lines("/maps/index.txt");
    }

    /** Peopled for that game, if it has a ready figure for everyone on the map; else in the game that it was written for. */
    public Encounter read(String name, Ruleset wanted) throws UnusableFile {
        Encounter map = read(name);
        Properties standIns = standIns();
        Map<String, Values> sheets =
                ReadyFigures.of(wanted).stream().collect(Collectors.toMap(Profile::name, Profile::sheet));
        if (!sheets.keySet().containsAll(standIns.values())) {
            return map;
        }
        List<Figure> figures = map.figures().stream()
                .map(figure -> {
                    String own = figure.group().isEmpty() ? figure.name() : figure.group();
                    return figure.withSheet(sheets.getOrDefault(standIns.getProperty(own, own), Values.NONE))
                            .withState(Values.NONE)
                            .withPosture(Posture.UP);
                })
                .toList();
        return map.withRules(wanted).withFight(Values.NONE).withFigures(figures);
    }

    private static Properties standIns() {
        try (InputStream in = ReadyMaps.class.getResourceAsStream("/maps/stand-ins.properties")) {
            Properties standIns = new Properties();
            standIns.load(in);
            return standIns;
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

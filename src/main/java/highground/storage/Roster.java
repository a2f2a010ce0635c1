package highground.storage;

import highground.combat.Profile;
import highground.combat.Ruleset;
import highground.combat.Rulesets;
import highground.combat.Side;
import highground.forms.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The figures that outlive an encounter, for each game: the user's party and bestiary, and the ready ones. */
public final class Roster {
    private final Map<String, KeptFile> files = new LinkedHashMap<>();
    private final Map<String, List<Profile>> kept = new HashMap<>();

    Roster(Path home, Rulesets games, Saver saver) {
        for (Ruleset rules : games.all()) {
            KeptFile file = new KeptFile(home.resolve("roster-" + rules.id() + ".json"), saver);
            files.put(rules.id(), file);
            kept.put(rules.id(), file.read(Roster::profiles).orElse(List.of()));
        }
    }

    /** The user's figures of the side party, in the order in which they were added. */
    public List<Profile> party(Ruleset rules) {
        return own(rules).stream()
                .filter(profile -> profile.side().equals(Side.PARTY))
                .toList();
    }

    /** The user's figures of every other side. */
    public List<Profile> bestiary(Ruleset rules) {
        return own(rules).stream()
                .filter(profile -> !profile.side().equals(Side.PARTY))
                .toList();
    }

    /** The figures that ship with the app. */
    public static List<Profile> ready(Ruleset rules) {
        try (InputStream in = Roster.class.getResourceAsStream("/assets/figures/" + rules.id() + ".json")) {
            return in == null ? List.of() : profiles(JsonInput.read(in));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Adds a figure, or replaces the one of the same name. */
    public synchronized void keep(Ruleset rules, Profile profile) {
        List<Profile> next = new ArrayList<>(own(rules));
        int index = next.stream().map(Profile::name).toList().indexOf(profile.name());
        if (index < 0) {
            next.add(profile);
        } else {
            next.set(index, profile);
        }
        change(rules, next);
    }

    public synchronized void remove(Ruleset rules, String name) {
        change(
                rules,
                own(rules).stream()
                        .filter(profile -> !profile.name().equals(name))
                        .toList());
    }

    List<String> notices() {
        return files.values().stream().flatMap(file -> file.notice().stream()).toList();
    }

    private synchronized List<Profile> own(Ruleset rules) {
        return kept.getOrDefault(rules.id(), List.of());
    }

    private void change(Ruleset rules, List<Profile> next) {
        kept.put(rules.id(), List.copyOf(next));
        Objects.requireNonNull(files.get(rules.id()))
                .save(new JsonOutput()
                        .put("rules", rules.id())
                        .put("figures", next.stream().map(FigureFormat::write).toList()));
    }

    private static List<Profile> profiles(Values file) {
        Keys.required(file, "figures");
        return Keys.each(file, "figures", figure -> FigureFormat.profile(figure, Keys.text(figure, "name")));
    }
}

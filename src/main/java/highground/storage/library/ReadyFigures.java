package highground.storage.library;

import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.storage.format.ProfileFormat;
import highground.storage.json.JsonInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The figures that ship inside the jar. */
public final class ReadyFigures {
    private ReadyFigures() {}

    public static List<Profile> of(Ruleset rules) {
        try (InputStream in = ReadyFigures.class.getResourceAsStream("/assets/figures/" + rules.id() + ".json")) {
            return in == null ? List.of() : ProfileFormat.Listing.read(JsonInput.read(in));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Those who stand in for a party on the ready maps. */
    public static List<Profile> heroes(Ruleset rules) {
        return of(rules).stream()
                .filter(profile -> profile.side().equals(Side.PARTY))
                .toList();
    }
}

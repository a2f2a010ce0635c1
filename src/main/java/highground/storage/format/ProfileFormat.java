package highground.storage.format;

import com.google.gson.JsonObject;
import highground.board.LightRadius;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.figure.Traits;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a figure is, on a map or in a list of figures. */
public record ProfileFormat(
        Optional<String> name,
        @Key(usual = "foes", always = true) String side,
        @Key(usual = "1") int size,
        String portrait,
        boolean flies,
        double darkSight,
        Optional<Torch> lamp,
        Values sheet) {
    record Torch(
            @Key(flat = true) GlowFormat glow,
            @Key(usual = "true") boolean lit) {}

    /** A file that only lists figures. */
    public record Listing(
            int formatVersion,
            String rules,
            @Key(required = true) List<ProfileFormat> figures) {
        public static List<Profile> read(JsonObject file) {
            return Json.each("figures", Json.read(file, Listing.class).figures, ProfileFormat::profile);
        }
    }

    static ProfileFormat of(Profile profile) {
        Traits traits = profile.traits();
        return new ProfileFormat(
                Optional.of(profile.name()),
                profile.side().name(),
                profile.size(),
                profile.portrait(),
                traits.flies(),
                traits.darkSight().value(),
                Optional.of(new Torch(GlowFormat.of(traits.lamp()), traits.lampIsLit()))
                        .filter(torch -> torch.lit || !traits.lamp().equals(LightRadius.TORCH)),
                profile.sheet());
    }

    Profile profile() {
        return named(name.orElseThrow(() -> new Refusal("“name” is missing.")));
    }

    Profile named(String given) {
        // "Party" must not become an enemy of the party.
        Side known = Stream.of(Side.PARTY, Side.FOES, Side.NEUTRAL)
                .filter(each -> each.name().equalsIgnoreCase(side.strip()))
                .findFirst()
                .orElseGet(() -> new Side(LongNames.fitted(side)));
        Traits traits = new Traits(
                flies,
                GlowFormat.radius("darkSight", darkSight),
                lamp.map(torch -> torch.glow.glow()).orElse(LightRadius.TORCH),
                lamp.filter(Torch::lit).isPresent());
        return new Profile(
                LongNames.fitted(given), known, Keys.within("size", size, 1, Profile.LARGEST), portrait, sheet, traits);
    }
}

package highground.storage;

import highground.combat.Condition;
import highground.combat.Elevation;
import highground.combat.Figure;
import highground.combat.Membership;
import highground.combat.Posture;
import highground.combat.Profile;
import highground.combat.Side;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Figures on a map, and their profiles in a roster. */
final class FigureFormat {
    private static final Set<String> FIGURE = Set.of(
            "id",
            "name",
            "side",
            "size",
            "portrait",
            "sheet",
            "group",
            "at",
            "facing",
            "posture",
            "hidden",
            "conditions",
            "state",
            "hero",
            "visit",
            "flies",
            "darkSight",
            "lamp",
            "aloft",
            "fallen",
            "met");
    private static final Set<String> CONDITION = Set.of("name", "rounds", "modifier");

    private FigureFormat() {}

    static Figure read(Values figure) {
        Keys.only(figure, FIGURE);
        String id = Keys.text(figure, "id");
        Refusal.unless(!id.isEmpty(), "“id” is empty.");
        return new Figure(
                id,
                profile(figure, id),
                LongNames.fitted(figure.text("group", "")),
                Keys.cell(figure, "at"),
                Keys.choice(figure, "facing", Facing.S),
                Keys.choice(figure, "posture", Posture.UP),
                figure.flag("hidden", false),
                Keys.each(figure, "conditions", FigureFormat::condition),
                figure.group("state"),
                new Membership(figure.text("hero", ""), figure.number("visit", 0)),
                elevation(figure),
                figure.flag("met", false));
    }

    private static Elevation elevation(Values figure) {
        if (figure.flag("fallen", false)) {
            return Elevation.FALLEN;
        }
        Refusal.unless(
                Math.abs(figure.decimal("aloft", 0)) <= 1000, "“aloft” must be a height in meters, within 1000 of 0.");
        return figure.has("aloft") ? Elevation.flyingAt(Meters.of(figure.decimal("aloft", 0))) : Elevation.ON_FOOT;
    }

    static JsonOutput write(Figure figure) {
        JsonOutput written = new JsonOutput()
                .put("id", figure.id())
                .put("at", figure.at())
                .put("facing", figure.facing())
                .put("posture", figure.posture(), Posture.UP)
                .put("hidden", figure.hidden(), false)
                .put("group", figure.group(), "")
                .putAll(write(figure.profile()))
                .put("conditions", write(figure.conditions()), List.of())
                .put("state", figure.state(), Values.NONE)
                .put("hero", figure.membership().hero(), "")
                .put("visit", figure.membership().visit(), 0)
                .put("fallen", figure.hasFallen(), false)
                .put("met", figure.met(), false);
        figure.elevation().aloft().ifPresent(height -> written.put("aloft", height.value()));
        return written;
    }

    static List<JsonOutput> write(List<Condition> conditions) {
        return conditions.stream()
                .map(condition -> new JsonOutput()
                        .put("name", condition.name())
                        .put("rounds", condition.rounds(), 0)
                        .put("modifier", condition.modifier(), 0))
                .toList();
    }

    static Profile profile(Values profile, String usualName) {
        return new Profile(
                LongNames.fitted(profile.text("name", usualName)),
                side(LongNames.fitted(profile.text("side", Side.FOES.name()))),
                Keys.number(profile, "size", 1, 1, Profile.LARGEST),
                profile.text("portrait", ""),
                profile.group("sheet"),
                LightFormat.traits(profile));
    }

    static List<Profile> profiles(Values file, String key) {
        return Keys.each(file, key, figure -> profile(figure, Keys.text(figure, "name")));
    }

    static JsonOutput write(Profile profile) {
        return new JsonOutput()
                .put("name", profile.name())
                .put("side", profile.side().name())
                .put("size", profile.size(), 1)
                .put("portrait", profile.portrait(), "")
                .putAll(LightFormat.write(profile.traits()))
                .put("sheet", profile.sheet(), Values.NONE);
    }

    /** "Party" must not become an enemy of the party. */
    private static Side side(String name) {
        return Stream.of(Side.PARTY, Side.FOES, Side.NEUTRAL)
                .filter(side -> side.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseGet(() -> new Side(name));
    }

    static Condition condition(Values condition) {
        Keys.only(condition, CONDITION);
        return new Condition(
                LongNames.fitted(Keys.text(condition, "name")),
                Keys.number(condition, "rounds", 0, 0, 1_000_000),
                Keys.number(condition, "modifier", 0, -1_000_000, 1_000_000));
    }
}

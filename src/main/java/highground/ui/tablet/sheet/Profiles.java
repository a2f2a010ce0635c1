package highground.ui.tablet.sheet;

import highground.board.LightRadius;
import highground.combat.Encounter;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A profile as one form: what every figure has, above its game's sheet. */
final class Profiles {
    // The sheet's own keys lie beside these, and no ruleset's key has a dot.
    static final String PORTRAIT = "figure.portrait";
    private static final String NAME = "figure.name";
    private static final String SIDE = "figure.side";
    private static final String SIZE = "figure.size";

    private static final Field.Toggle FLIES = new Field.Toggle("figure.flies", "Can fly", false);

    private static final Field.Measure DARK_SIGHT =
            new Field.Measure("figure.darkSight", "Sees in the dark", 0, LightRadius.FARTHEST.value(), 3, 0, "m");

    private Profiles() {}

    static Values values(Ruleset rules, Profile profile) {
        return rules.sheetInForm(profile.sheet())
                .with(NAME, profile.name())
                .with(SIDE, profile.side().name())
                .with(SIZE, profile.size())
                .with(PORTRAIT, profile.portrait())
                .with(FLIES.key(), profile.traits().flies())
                .with(DARK_SIGHT.key(), profile.traits().darkSight().value());
    }

    /** A name that was wiped out stays what it was. */
    static Profile profile(Ruleset rules, Values values, Profile before) {
        String name = values.text(NAME, "").strip();
        return new Profile(
                name.isEmpty() ? before.name() : name,
                new Side(values.text(SIDE, "")),
                values.number(SIZE, 1),
                values.text(PORTRAIT, ""),
                rules.sheetFromForm(values.keeping(key -> !key.startsWith("figure."))),
                before.traits()
                        .withFlight(FLIES.read(values))
                        .withDarkSight(Meters.of(values.decimal(DARK_SIGHT.key(), 0))));
    }

    static List<Field> fields(Encounter encounter, Profile profile) {
        List<Option> sides = Stream.of(Side.PARTY, Side.FOES, new Side("rivals"), Side.NEUTRAL, profile.side())
                .distinct()
                .map(side -> new Option(side.name(), side.label()))
                .toList();
        List<Field> fields = new ArrayList<>(List.of(
                new Field.Words(NAME, "Name", ""),
                new Field.Choice(SIDE, "", sides, Side.FOES.name()),
                new Field.Count(SIZE, "Size in cells", 1, Profile.LARGEST, 1),
                FLIES,
                DARK_SIGHT));
        fields.addAll(encounter.rules().sheetFields(encounter, profile.sheet()));
        if (profile.side().equals(Side.PARTY)) {
            fields.removeAll(encounter.rules().foeFields());
        }
        return Field.in(encounter.unit(), fields);
    }
}

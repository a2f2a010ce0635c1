package highground.rules.cinematic.power;

import highground.combat.figure.Condition;
import highground.dice.Modifier;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Template;
import highground.geometry.Unit;
import highground.rules.cinematic.attack.Maneuver;
import highground.rules.cinematic.roll.Check;
import highground.rules.kit.Names;
import highground.rules.kit.Targeting;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How far a power or an item reaches, and what it does there (C35).
 */
public record PowerEffect(Targeting targeting, Maneuver.Damage damage, int heal, Optional<Condition> condition) {
    private static final Field.Measure RANGE = new Field.Measure("range", "Range (0: touch)", 0, 1000, 1, 0, "m");
    private static final Field.Choice AREA = new Field.Choice(
            "area",
            "Area",
            List.of(
                    new Option("none", "One figure"),
                    new Option("circle", "Circle"),
                    new Option("cone", "Cone"),
                    new Option("line", "Line")),
            "none");
    private static final Field.Measure LENGTH = new Field.Measure("meters", "Radius or length", 0.5, 100, 0.5, 3, "m");
    private static final Field.Count DAMAGE = new Field.Count("damage", "Damage", 0, 999, 0);
    private static final Field.Choice WOUND = new Field.Choice(
            "wound",
            "Kind of damage",
            Stream.of(Maneuver.Wound.BASH, Maneuver.Wound.SLASH, Maneuver.Wound.BULLET)
                    .map(wound -> new Option(Names.id(wound.name()), wound.label))
                    .toList(),
            "bash");
    private static final Field.Count HEAL = new Field.Count("heal", "Healing", 0, 999, 0);
    private static final Field.Words CONDITION = new Field.Words("condition", "Name, such as Dazed", "");
    private static final Field.Count ROUNDS = new Field.Count("rounds", "Rounds (0: until cleared)", 0, 99, 0);
    private static final Field.Count MODIFIER = Check.modifier("modifier", "Modifier on rolls");

    static final List<Field> FIELDS = List.of(
            Field.Section.folded("Range and area", RANGE, AREA, LENGTH),
            Field.Section.folded("Damage and healing", DAMAGE, WOUND, HEAL),
            Field.Section.folded("Condition that it gives", CONDITION, ROUNDS, MODIFIER));

    static PowerEffect of(Values row) {
        int damage = DAMAGE.read(row);
        return new PowerEffect(
                new Targeting(
                        Meters.of(RANGE.read(row)),
                        Stream.of(Template.Shape.CIRCLE, Template.Shape.CONE, Template.Shape.LINE)
                                .filter(shape -> Names.same(shape.name(), AREA.read(row)))
                                .findFirst(),
                        Meters.of(LENGTH.read(row))),
                damage == 0
                        ? Maneuver.Damage.NONE
                        : new Maneuver.Damage(
                                Maneuver.Wound.valueOf(WOUND.read(row).toUpperCase(Locale.ROOT)), 0, damage, 0),
                HEAL.read(row),
                Optional.of(new Condition(CONDITION.read(row), ROUNDS.read(row), MODIFIER.read(row)))
                        .filter(given -> !given.name().isEmpty()));
    }

    public boolean damages() {
        return damage.flat() > 0;
    }

    public boolean harms() {
        return damages() || condition.filter(given -> given.modifier() < 0).isPresent();
    }

    /** Whether the app has anything to do to those whom it reaches. If not, the GM tells what happens. */
    public boolean changesFigures() {
        return damages() || heal > 0 || condition.isPresent();
    }

    boolean aimed() {
        return changesFigures() || spreads() || targeting.range().ticks() > 0;
    }

    public boolean spreads() {
        return targeting.area().isPresent();
    }

    public String reach(Unit unit) {
        return aimed() ? targeting.words(unit) : "";
    }

    /** "Dazed −2 for 3 rounds", or empty. */
    public String conditionWords() {
        return condition
                .map(given -> given.name()
                        + (given.modifier() == 0 ? "" : " " + Modifier.signed(given.modifier()))
                        + (given.rounds() == 0 ? "" : " for " + Phrases.count(given.rounds(), "round")))
                .orElse("");
    }
}

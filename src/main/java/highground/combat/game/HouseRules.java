package highground.combat.game;

import highground.board.BoardRules;
import highground.combat.Encounter;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Unit;
import java.util.List;
import java.util.stream.Stream;

/** The house settings that every game has, as fields and as the board's rules. */
public final class HouseRules {
    private static final BoardRules USUAL = BoardRules.USUAL;
    private static final String ALTERNATING = "alternating";
    private static final Field.Choice DIAGONAL = new Field.Choice(
            "diagonal",
            "A diagonal step costs",
            List.of(
                    new Option("exact", "√2 cells"),
                    new Option("1.5", "1.5 cells"),
                    new Option("1", "1 cell"),
                    new Option(ALTERNATING, "1, 2, 1")),
            "exact");
    private static final Field.Choice UNITS =
            new Field.Choice("units", "Lengths", List.of(new Option("m", "Metric"), new Option("ft", "Feet")), "m");
    private static final Field.Count ROUGH = new Field.Count("rough", "Rough ground costs, times", 1, 4, USUAL.rough());
    private static final Field.Measure STEP = height("step", "Highest ordinary step", 0, USUAL.step());
    private static final Field.Measure CLIMB = height("climb", "Highest climb or drop", 0, USUAL.climb());
    private static final Field.Count CLIMB_COST =
            new Field.Count("climbCost", "A climb adds its height, times", 0, 6, USUAL.climbCost());
    private static final Field.Toggle PASS_ALLIES =
            new Field.Toggle("passAllies", "Routes pass through allies", USUAL.passAllies());
    private static final Field.Measure MELEE =
            height("meleeHeight", "Melee reaches up or down", 0, USUAL.meleeHeight());
    private static final Field.Measure EYES = height("eyes", "Eye height", 0.5, USUAL.eyes());
    private static final Field.Measure EYES_DOWN = height("eyesDown", "Eye height when down", 0.5, USUAL.eyesDown());
    private static final Field.Measure COVER =
            new Field.Measure("coverCells", "Cover counts within", 0, 5, 0.5, USUAL.coverCells(), "cells");
    private static final Field.Measure HIGH_GROUND =
            height("highGround", "High ground begins at", 0.5, USUAL.highGround());
    private static final Field.Measure BEHIND =
            new Field.Measure("behind", "Behind begins at", 90, 180, 15, USUAL.behind(), "°");
    private static final Field.Toggle SHOW_CHANCES = new Field.Toggle("showChances", "Players see hit chances", true);

    private static final Field.Toggle USUAL_ANSWERS =
            new Field.Toggle("usualAnswers", "Table mode does not wait for me: take my usual answers", false);

    private HouseRules() {}

    private static Field.Measure height(String key, String label, double min, Meters usual) {
        return new Field.Measure(key, label, min, 10, 0.5, usual.value(), "m");
    }

    /** The house settings that this encounter's game has a use for: the board's, then its own. */
    public static List<Field> fields(Encounter encounter) {
        return Field.in(encounter.unit(), fields(encounter, encounter.has(Feature.HIT_CHANCES)));
    }

    /** For checking a file, which may hold settings that its game does not show. */
    public static List<Field> everyField(Encounter encounter) {
        return fields(encounter, true);
    }

    private static List<Field> fields(Encounter encounter, boolean blows) {
        Stream<Field> shared = Stream.of(
                Field.Section.open(
                        "Moving",
                        usualIn(encounter.rules(), UNITS),
                        usualIn(encounter.rules(), DIAGONAL),
                        ROUGH,
                        STEP,
                        CLIMB,
                        CLIMB_COST,
                        PASS_ALLIES),
                new Field.Section(
                        "Position and sight",
                        blows
                                ? List.of(HIGH_GROUND, BEHIND, MELEE, COVER, EYES, EYES_DOWN)
                                : List.of(HIGH_GROUND, BEHIND, EYES, EYES_DOWN),
                        false),
                new Field.Section(
                        "At the table", blows ? List.of(SHOW_CHANCES, USUAL_ANSWERS) : List.of(USUAL_ANSWERS), false));
        return Stream.concat(shared, encounter.rules().houseFields(encounter).stream())
                .toList();
    }

    private static Field usualIn(Ruleset game, Field.Choice field) {
        return new Field.Choice(
                field.key(), field.label(), field.options(), game.usualHouse().text(field.key(), field.usual()));
    }

    /** The two that tables differ on most. */
    public static List<Field> measuring(Ruleset game) {
        return List.of(usualIn(game, UNITS), usualIn(game, DIAGONAL));
    }

    public static Unit unit(Values house) {
        return Unit.withSymbol(house.text(UNITS.key(), "")).orElse(Unit.METERS);
    }

    /** Whether a question that a player's step puts to the GM takes its usual answer at once. */
    public static boolean takesUsualAnswers(Values house) {
        return USUAL_ANSWERS.read(house);
    }

    public static boolean showsChances(Values house) {
        return house.flag(SHOW_CHANCES.key(), SHOW_CHANCES.usual());
    }

    public static BoardRules board(Values house) {
        double diagonal = switch (house.text(DIAGONAL.key(), DIAGONAL.usual())) {
            case "1.5", ALTERNATING -> 1.5;
            case "1" -> 1;
            default -> USUAL.diagonal();
        };
        return new BoardRules(
                diagonal,
                house.text(DIAGONAL.key(), "").equals(ALTERNATING),
                house.number(ROUGH.key(), ROUGH.usual()),
                meters(house, STEP),
                meters(house, CLIMB),
                house.number(CLIMB_COST.key(), CLIMB_COST.usual()),
                house.flag(PASS_ALLIES.key(), PASS_ALLIES.usual()),
                meters(house, MELEE),
                meters(house, EYES),
                meters(house, EYES_DOWN),
                house.decimal(COVER.key(), COVER.usual()),
                meters(house, HIGH_GROUND),
                (int) house.decimal(BEHIND.key(), BEHIND.usual()),
                BoardRules.Stride.USUAL);
    }

    private static Meters meters(Values house, Field.Measure field) {
        return Meters.of(house.decimal(field.key(), field.usual()));
    }
}

package highground.rules.countdown;

import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.lists.Lists;
import highground.rules.kit.NamedCounts;
import highground.rules.kit.Pools;
import java.util.List;
import java.util.Map;

/**
 * A character as written down.
 *
 * @param meters the most that it moves in a turn, or zero for no limit (V3)
 * @param merits each one's uses a round (V5)
 * @param guessed whether this is only what the players can tell of a stranger's sheet
 */
record Sheet(
        int physical,
        int mental,
        int actions,
        int health,
        Meters meters,
        Map<String, Integer> merits,
        List<String> disciplines,
        boolean guessed) {
    private static final String GUESSED = "guessed";
    private static final Field.Count PHYSICAL = new Field.Count("physical", "Physical", 0, 30, 2);
    private static final Field.Count MENTAL = new Field.Count("mental", "Mental", 0, 30, 2);
    private static final Field.Count ACTIONS = new Field.Count("actions", "Actions a round", 0, 10, 2);
    private static final Field.Count HEALTH = new Field.Count("health", "Health boxes", 1, 40, 7);
    private static final Field.Measure METERS =
            new Field.Measure("meters", "Moves a turn (0: no limit)", 0, 200, 1.5, 0, "m");
    private static final NamedCounts MERITS = new NamedCounts(
            "merits",
            "Merits that act out of turn",
            "Add a merit",
            "Merit",
            new Field.Count("uses", "Uses a round", 0, 10, 1));
    private static final Field.Words DISCIPLINE = new Field.Words("name", "Name", "Discipline");
    private static final Field.Rows DISCIPLINES =
            new Field.Rows("disciplines", "Disciplines", "Add a Discipline", List.of(DISCIPLINE), 12);

    static Sheet of(Values values) {

        return new Sheet(
                count(values, PHYSICAL),
                count(values, MENTAL),
                count(values, ACTIONS),
                count(values, HEALTH),
                Meters.of(values.decimal(METERS.key(), METERS.usual())),
                MERITS.read(values),
                withDisciplineRows(values).groups(DISCIPLINES.key()).stream()
                        .map(DISCIPLINE::read)
                        .distinct()
                        .toList(),
                values.flag(GUESSED, false));
    }

    private static int count(Values values, Field.Count field) {
        return values.number(field.key(), field.usual());
    }

    static List<Field> fields(Values values) {
        List<Field> lists = List.of(Pools.ON_SHEET.field(), DISCIPLINES, MERITS.field());
        if (!withRows(values).equals(values)) {
            // The fields themselves cannot read a scenario's short forms.
            Field.checkAll(lists, withRows(values));
            lists = List.of();
        }
        return Lists.concat(List.of(Field.Section.open("Traits", PHYSICAL, MENTAL, ACTIONS, HEALTH, METERS)), lists);
    }

    /** A scenario may write {@code {"Riposte": 1}} and {@code ["Dominate"]}; the sheet's form edits rows. */
    static Values withRows(Values values) {
        return withDisciplineRows(Pools.ON_SHEET.withRows(MERITS.withRows(values)));
    }

    private static Values withDisciplineRows(Values values) {
        Object written = values.entries().get(DISCIPLINES.key());
        if (written == null) {
            return values;
        }
        List<?> entries = written instanceof List<?> list ? list : List.of(written);
        return values.with(
                DISCIPLINES.key(),
                entries.stream()
                        .map(entry -> entry instanceof Values row ? row : Values.of(DISCIPLINE.key(), entry))
                        .toList());
    }

    /** A sheet that gives this Reaction, and nothing of how it is made up. */
    static Values guess(int reaction, int actions, int health) {
        return Values.of(GUESSED, true)
                .with(PHYSICAL.key(), reaction / 2)
                .with(MENTAL.key(), reaction - reaction / 2)
                .with(ACTIONS.key(), actions)
                .with(HEALTH.key(), health);
    }

    int reaction() {
        return physical + mental;
    }

    boolean limitsMovement() {
        return meters.ticks() > 0;
    }
}

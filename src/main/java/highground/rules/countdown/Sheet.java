package highground.rules.countdown;

import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Meters;
import java.util.LinkedHashMap;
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
        boolean guessed) {
    private static final String GUESSED = "guessed";
    private static final Field.Count PHYSICAL = new Field.Count("physical", "Physical", 0, 30, 2);
    private static final Field.Count MENTAL = new Field.Count("mental", "Mental", 0, 30, 2);
    private static final Field.Count ACTIONS = new Field.Count("actions", "Actions a round", 0, 10, 2);
    private static final Field.Count HEALTH = new Field.Count("health", "Health boxes", 1, 40, 7);
    private static final Field.Measure METERS =
            new Field.Measure("meters", "Moves a turn (0: no limit)", 0, 200, 1.5, 0, "m");
    private static final Field.Words MERIT_NAME = new Field.Words("name", "Name", "Merit");
    private static final Field.Count MERIT_USES = new Field.Count("uses", "Uses a round", 0, 10, 1);
    private static final Field.Rows MERITS =
            new Field.Rows("merits", "Merits that act out of turn", "Add a merit", List.of(MERIT_NAME, MERIT_USES), 12);

    static Sheet of(Values values) {
        Map<String, Integer> merits = new LinkedHashMap<>();
        for (Values row : withMeritRows(values).groups(MERITS.key())) {
            String name = row.text(MERIT_NAME.key(), "").strip();
            merits.merge(name.isEmpty() ? MERIT_NAME.usual() : name, count(row, MERIT_USES), Integer::sum);
        }
        return new Sheet(
                count(values, PHYSICAL),
                count(values, MENTAL),
                count(values, ACTIONS),
                count(values, HEALTH),
                Meters.of(values.decimal(METERS.key(), METERS.usual())),
                merits,
                values.flag(GUESSED, false));
    }

    private static int count(Values values, Field.Count field) {
        return values.number(field.key(), field.usual());
    }

    static List<Field> fields(Values values) {
        if (values.entries().get(MERITS.key()) instanceof Values) {
            // The field itself would not look inside this form.
            MERITS.check(withMeritRows(values));
        }
        return List.of(PHYSICAL, MENTAL, ACTIONS, HEALTH, METERS, MERITS);
    }

    /** A scenario writes merits as {@code {"Riposte": 1}}; the sheet's form edits them as rows. */
    static Values withMeritRows(Values values) {
        if (!(values.entries().get(MERITS.key()) instanceof Values byName)) {
            return values;
        }
        return values.with(
                MERITS.key(),
                byName.entries().keySet().stream()
                        .map(name -> Values.of(MERIT_NAME.key(), name).with(MERIT_USES.key(), byName.number(name, 0)))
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

package highground.rules.cinematic.power;

import highground.forms.Field;
import highground.forms.Values;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import java.util.ArrayList;
import java.util.List;

/**
 * An item on a sheet (C35). Its count is on the sheet itself, so it goes wherever the figure goes and no rest restores it.
 *
 * @param lasting whether using it leaves the count as it is
 * @param use what using it does
 */
public record Item(int count, boolean atHand, boolean lasting, Power use) {
    public static final String ROWS = "items";
    static final int MOST = 999;

    private static final Field.Words NAME = new Field.Words("name", "Name", "Item");
    private static final Field.Count COUNT = new Field.Count("count", "How many", 0, MOST, 1);
    private static final Field.Toggle AT_HAND = new Field.Toggle("atHand", "At hand, not in the pack", false);
    private static final Field.Toggle LASTING = new Field.Toggle("lasting", "Using it does not use it up", false);

    public static List<Field> fields() {
        List<Field> use = new ArrayList<>(List.of(Power.DESCRIPTION, LASTING));
        use.addAll(PowerEffect.FIELDS);
        return List.of(NAME, COUNT, AT_HAND, new Field.Section("What using it does", use, true));
    }

    public static Item of(Values row) {
        Power use = new Power(
                NAME.read(row),
                Power.DESCRIPTION.read(row),
                1,
                0,
                false,
                false,
                false,
                Attribute.DEXTERITY,
                Skill.NONE,
                false,
                PowerEffect.of(row));
        return new Item(COUNT.read(row), AT_HAND.read(row), LASTING.read(row), use);
    }

    public String name() {
        return use.name();
    }

    /** A rope or a lantern needs no button. */
    public boolean doesSomething() {
        return use.impact().aimed() || !use.description().isEmpty();
    }

    String left() {
        return lasting ? "" : count + " left";
    }

    /** The sheet with one fewer of this. */
    Values takenFrom(Values sheet) {
        if (lasting) {
            return sheet;
        }
        List<Values> rows = new ArrayList<>(sheet.groups(ROWS));
        int index = rows.stream().map(Item::of).toList().indexOf(this);
        if (index < 0) {
            return sheet.with(ReadyPowers.countKey(this), count - 1);
        }
        rows.set(index, rows.get(index).with(COUNT.key(), count - 1));
        return sheet.with(ROWS, rows);
    }
}

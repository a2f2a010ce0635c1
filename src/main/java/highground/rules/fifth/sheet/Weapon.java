package highground.rules.fifth.sheet;

import highground.forms.Values;
import java.util.List;

/**
 * One of a sheet's attacks. Its lengths are in feet.
 *
 * @param reach 0 if it is only a shot
 * @param normal 0 if it is no shot
 */
public record Weapon(String name, int bonus, int reach, int normal, int longest, String damage) {
    static final String RANGE = "range";

    static Weapon of(Values row) {
        List<Integer> range = row.numbers(RANGE);
        int normal = range.isEmpty() ? 0 : range.getFirst();
        // A swarm's reach is 0, but no two figures share a cell.
        int reach = normal == 0 ? Math.max(5, row.number("reach", 5)) : row.number("reach", 0);
        return new Weapon(
                SheetForm.ATTACK_NAME.read(row),
                row.number("bonus", 0),
                reach,
                normal,
                range.isEmpty() ? 0 : Math.max(normal, range.getLast()),
                row.text("damage", ""));
    }

    public Damage dice() {
        return Damage.parse(damage);
    }
}

package highground.campaign;

import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Joins two sets of house rules. */
public final class HouseRuleMerger {
    private HouseRuleMerger() {}

    /** The first one's settings, with the weapons and other listed things that only the second has: a sheet may need them. */
    public static Values joined(Values first, Values second) {
        Values joined = first;
        for (String key : second.entries().keySet()) {
            if (isRows(second, key) && (!first.has(key) || isRows(first, key))) {
                List<Values> rows = new ArrayList<>(first.groups(key));
                Set<String> names = rows.stream().map(HouseRuleMerger::name).collect(Collectors.toSet());
                second.groups(key).stream()
                        .filter(row -> !names.contains(name(row)))
                        .forEach(rows::add);
                joined = rows.isEmpty() ? joined : joined.with(key, rows);
            }
        }
        return joined;
    }

    private static boolean isRows(Values house, String key) {
        return house.entries().get(key) instanceof List<?> list && list.stream().allMatch(Values.class::isInstance);
    }

    private static String name(Values row) {
        return row.text("name", "").strip().toLowerCase(Locale.ROOT);
    }
}

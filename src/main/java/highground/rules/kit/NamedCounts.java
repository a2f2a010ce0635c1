package highground.rules.kit;

import highground.forms.Field;
import highground.forms.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A list on a sheet whose entries are a name and a number. Those of one name add up. */
public final class NamedCounts {
    private final Field.Words name;
    private final Field.Count count;
    private final Field.Rows rows;

    public NamedCounts(String key, String label, String addLabel, String usualName, Field.Count count) {
        name = new Field.Words("name", "Name", usualName);
        this.count = count;
        rows = new Field.Rows(key, label, addLabel, List.of(name, count), 12);
    }

    public Field field() {
        return rows;
    }

    public Map<String, Integer> read(Values sheet) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Values row : withRows(sheet).groups(rows.key())) {
            counts.merge(name.read(row), row.number(count.key(), count.usual()), Integer::sum);
        }
        return counts;
    }

    /** Turns the short form, {@code {"Riposte": 1}}, into rows. */
    public Values withRows(Values sheet) {
        if (!(sheet.entries().get(rows.key()) instanceof Values byName)) {
            return sheet;
        }
        return sheet.with(
                rows.key(),
                byName.entries().keySet().stream()
                        .map(each -> Values.of(name.key(), each).with(count.key(), byName.number(each, 0)))
                        .toList());
    }

    /** The name as the sheet spells it. */
    public static Optional<String> find(Map<String, Integer> counts, String asked) {
        return counts.containsKey(asked)
                ? Optional.of(asked)
                : counts.keySet().stream().filter(asked::equalsIgnoreCase).findFirst();
    }
}

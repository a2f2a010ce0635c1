package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where a control reads its value and writes it back: the form itself, or one row of a list in it. */
record Slot(Supplier<Values> read, BiConsumer<String, Object> write) {
    Values values() {
        return read.get();
    }

    void set(String key, Object value) {
        write.accept(key, value);
    }

    Slot row(Field.Rows list, int index) {
        return new Slot(
                () -> values().groups(list.key()).get(index),
                (key, value) ->
                        changeRows(list, rows -> rows.set(index, rows.get(index).with(key, value))));
    }

    void changeRows(Field.Rows list, Consumer<List<Values>> change) {
        List<Values> rows = new ArrayList<>(values().groups(list.key()));
        change.accept(rows);
        set(list.key(), rows);
    }
}

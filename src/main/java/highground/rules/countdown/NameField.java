package highground.rules.countdown;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import java.util.List;
import java.util.stream.Stream;

/** What an action is called in the log: one of the usual names by a tap, or any other by the keyboard. */
final class NameField {
    static final String KIND = "kind";
    static final String NAME = "action";

    private static final Field.Words OWN = new Field.Words(NAME, "Or name it", "");

    private final Field.Choice usual;

    NameField(String label, String... names) {
        usual = new Field.Choice(
                KIND,
                label,
                Stream.of(names).map(name -> new Option(name, name)).toList(),
                names[0]);
    }

    List<Field> fields() {
        return List.of(usual, OWN);
    }

    String name(Values values) {
        Field.checkAll(fields(), values);
        String own = values.text(OWN.key(), "").strip();
        return own.isEmpty() ? values.text(usual.key(), usual.usual()) : own;
    }
}

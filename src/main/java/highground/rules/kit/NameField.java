package highground.rules.kit;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import java.util.List;

/** A name for the log: one of the usual ones by a tap, or any other by the keyboard. */
public record NameField(Field.Choice usual, Field.Words own) {
    public static final String KIND = "kind";
    public static final String NAME = "action";

    public NameField(String label, String... names) {
        this(KIND, NAME, label, List.of(names));
    }

    NameField(String usualKey, String ownKey, String label, List<String> names) {
        this(
                new Field.Choice(usualKey, label, Option.named(names), names.getFirst()),
                new Field.Words(ownKey, "Or name it", ""));
    }

    public List<Field> fields() {
        return List.of(usual, own);
    }

    public String name(Values values) {
        String picked = usual.read(values);
        return own.read(values).isEmpty() ? picked : own.read(values);
    }
}

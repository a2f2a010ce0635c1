package highground.rules.cinematic.sheet;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.rules.kit.Names;
import java.util.List;
import java.util.stream.Stream;

public enum Attribute {
    STRENGTH,
    DEXTERITY,
    CONSTITUTION,
    INTELLIGENCE,
    PERCEPTION,
    WILLPOWER;

    public final String key = Names.of(this);
    public final String label = Phrases.capitalized(key);

    public static Attribute named(String name) {
        return Stream.of(values())
                .filter(attribute -> Names.same(attribute.key, name))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no Attribute called “" + name + "”."));
    }

    public static Field.Choice choice(Attribute usual) {
        List<Option> options = Option.of(List.of(values()), each -> each.key, each -> each.label);
        return new Field.Choice("attribute", "Attribute", options, usual.key);
    }

    Field.Count field() {
        return new Field.Count(key, label, 1, 20, 2);
    }
}

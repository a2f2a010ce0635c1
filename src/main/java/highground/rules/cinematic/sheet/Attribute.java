package highground.rules.cinematic.sheet;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.rules.kit.Names;
import java.util.List;
import java.util.stream.Stream;

public enum Attribute {
    STRENGTH("strength", "Strength"),
    DEXTERITY("dexterity", "Dexterity"),
    CONSTITUTION("constitution", "Constitution"),
    INTELLIGENCE("intelligence", "Intelligence"),
    PERCEPTION("perception", "Perception"),
    WILLPOWER("willpower", "Willpower");

    public final String key;
    public final String label;

    Attribute(String key, String label) {
        this.key = key;
        this.label = label;
    }

    public static Attribute named(String name) {
        return Stream.of(values())
                .filter(attribute -> Names.same(attribute.key, name))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no Attribute called “" + name + "”."));
    }

    public static Field.Choice choice(Attribute usual) {
        List<Option> options = Stream.of(values())
                .map(each -> new Option(each.key, each.label))
                .toList();
        return new Field.Choice("attribute", "Attribute", options, usual.key);
    }

    Field.Count field() {
        return new Field.Count(key, label, 1, 20, 2);
    }
}

package highground.rules.cinematic;

import highground.forms.Field;
import highground.forms.Values;
import java.util.List;

/**
 * A power on a sheet (C10).
 *
 * @param rolled whether using it takes a roll of the Attribute and Skill
 */
record Power(String name, int actions, int essence, boolean rolled, Attribute attribute, Skill skill) {
    private static final Field.Words NAME = new Field.Words("name", "Name", "Power");
    private static final Field.Count ACTIONS = new Field.Count("actions", "Actions", 0, 5, 1);
    private static final Field.Count ESSENCE = new Field.Count("essence", "Essence", 0, 99, 0);
    private static final Field.Toggle ROLLED = new Field.Toggle("rolled", "Needs a roll", false);

    static List<Field> fields(List<Skill> skills) {
        return List.of(
                NAME,
                ACTIONS,
                ESSENCE,
                ROLLED,
                Attribute.choice(Attribute.WILLPOWER),
                Skill.choice(skills, Skill.NONE));
    }

    static Power of(Values row) {
        return new Power(
                NAME.read(row),
                ACTIONS.read(row),
                ESSENCE.read(row),
                ROLLED.read(row),
                Attribute.named(row.text("attribute", Attribute.WILLPOWER.key)),
                Skill.named(row.text("skill", "")));
    }

    String price() {
        return Names.line(
                actions == 0 ? "free" : Names.count(actions, "action"), essence == 0 ? "" : essence + " Essence");
    }
}

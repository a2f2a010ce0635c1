package highground.rules.cinematic.power;

import highground.forms.Field;
import highground.forms.Phrases;
import highground.forms.Values;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import java.util.ArrayList;
import java.util.List;

/**
 * A power on a sheet (C10, C35).
 *
 * @param miracle whether its Essence comes straight from the pool
 * @param rolled whether using it takes a roll of the Attribute and Skill
 * @param dodged whether each target may dodge that roll
 */
public record Power(
        String name,
        String description,
        int actions,
        int essence,
        boolean miracle,
        boolean outOfTurn,
        boolean rolled,
        Attribute attribute,
        Skill skill,
        boolean dodged,
        PowerEffect impact) {
    static final Field.Words DESCRIPTION = new Field.Words("description", "Description", "");

    private static final Field.Words NAME = new Field.Words("name", "Name", "Power");
    private static final Field.Count ACTIONS = new Field.Count("actions", "Actions", 0, 30, 1);
    private static final Field.Count ESSENCE = new Field.Count("essence", "Essence", 0, 99, 0);
    private static final Field.Toggle MIRACLE = new Field.Toggle("fromPool", "Miracle: needs no Channeling", false);
    private static final Field.Toggle OUT_OF_TURN = new Field.Toggle("outOfTurn", "Usable out of turn", false);
    private static final Field.Toggle ROLLED = new Field.Toggle("rolled", "Needs a roll", false);
    private static final Field.Toggle DODGED = new Field.Toggle("dodge", "Each target may dodge", false);

    public static List<Field> fields(List<Skill> skills) {
        List<Field> fields = new ArrayList<>(List.of(NAME, DESCRIPTION, ESSENCE));
        fields.addAll(PowerEffect.FIELDS);
        fields.add(Field.Section.folded(
                "Its roll", ROLLED, Attribute.choice(Attribute.WILLPOWER), Skill.choice(skills, Skill.NONE), DODGED));
        fields.add(Field.Section.folded("Actions and Miracles", ACTIONS, OUT_OF_TURN, MIRACLE));
        return fields;
    }

    public static Power of(Values row) {
        return new Power(
                NAME.read(row),
                DESCRIPTION.read(row),
                ACTIONS.read(row),
                ESSENCE.read(row),
                MIRACLE.read(row),
                OUT_OF_TURN.read(row),
                ROLLED.read(row),
                Attribute.named(row.text("attribute", Attribute.WILLPOWER.key)),
                Skill.named(row.text("skill", "")),
                DODGED.read(row),
                PowerEffect.of(row));
    }

    /** Whether its Essence must be channeled. */
    public boolean channeled() {
        return essence > 0 && !miracle;
    }

    public String price() {
        return price(actions);
    }

    /** When it takes so many actions this time. */
    String price(int taken) {
        return Phrases.line(
                taken == 0 ? "free" : Phrases.count(taken, "action"),
                essence == 0 ? "" : essence + " Essence" + (miracle ? " from the pool" : ""));
    }
}

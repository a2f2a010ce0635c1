package highground.rules.fifth.sheet;

import highground.forms.Values;
import java.util.List;
import java.util.function.Function;

/** A sheet as files hold it. Its lengths are in feet, as the books' are (F1). */
public record Sheet(Values values) {
    public static final String ATTACKS = "attacks";
    public static final String POWERS = "powers";
    public static final String ABILITIES = "abilities";
    public static final String SAVES = "saves";
    public static final String TRAITS = "traits";
    public static final String IGNORED = "ignored";
    public static final String MULTIATTACK = "multiattack";
    public static final String CHALLENGE = "challenge";

    private static final Function<Values, List<Weapon>> WEAPONS = Sheet::readWeapons;

    public int armorClass() {
        return values.number("ac", 10);
    }

    public int speed() {
        return values.number("speed", 30);
    }

    public int fly() {
        return values.number("fly", 0);
    }

    public int swim() {
        return values.number("swim", 0);
    }

    public int climb() {
        return values.number("climb", 0);
    }

    public int proficiency() {
        return values.number("proficiency", 2);
    }

    public int attacksPerAction() {
        return values.number("attacksPerAction", 1);
    }

    public boolean isTiny() {
        return values.flag("tiny", false);
    }

    public boolean isSmall() {
        return values.flag("small", false);
    }

    public boolean makesDeathSaves() {
        return values.flag("hero", false);
    }

    public int modifier(Ability ability) {
        return Math.floorDiv(values.group(ABILITIES).number(ability.key(), 10) - 10, 2);
    }

    public int save(Ability ability) {
        return values.group(SAVES).number(ability.key(), modifier(ability));
    }

    /** With none written down, anyone has a fist. */
    public List<Weapon> weapons() {
        return values.remembered(WEAPONS);
    }

    private static List<Weapon> readWeapons(Values values) {
        Sheet sheet = new Sheet(values);
        List<Values> rows = values.groups(ATTACKS);
        int strength = rows.isEmpty() ? sheet.modifier(Ability.STR) : 0;
        return rows.isEmpty()
                ? List.of(new Weapon(
                        "Unarmed strike",
                        strength + sheet.proficiency(),
                        5,
                        0,
                        0,
                        Math.max(0, 1 + strength) + " bludgeoning"))
                : rows.stream().map(Weapon::of).toList();
    }

    public List<Power> powers() {
        return values.groups(POWERS).stream().map(Power::new).toList();
    }

    /** Resistance halves, and then vulnerability doubles (F17). */
    public int taken(Damage.Rolled part) {
        return has("immune", part.type())
                ? 0
                : part.amount() / (has("resistant", part.type()) ? 2 : 1) * (has("vulnerable", part.type()) ? 2 : 1);
    }

    private boolean has(String list, String type) {
        return values.has(list) && values.texts(list).stream().anyMatch(type::equalsIgnoreCase);
    }
}

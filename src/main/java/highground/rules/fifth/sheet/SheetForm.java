package highground.rules.fifth.sheet;

import highground.combat.game.Playbook;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Initiative;
import highground.rules.kit.Names;
import highground.rules.kit.Pools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The form for a sheet. Files nest the abilities, the saves and a shot's ranges, and the form holds them flat. */
public final class SheetForm {
    static final Field.Words ATTACK_NAME = new Field.Words("name", "Name", "Attack");
    static final Field.Words POWER_NAME = new Field.Words("name", "Name", "Power");
    public static final Field.Choice TEMPER = new Field.Choice(
            "temper",
            "When its turn is suggested",
            Stream.of(Playbook.Temper.values())
                    .map(temper -> option(Names.of(temper)))
                    .toList(),
            "brute");
    public static final Field.Toggle HERO = new Field.Toggle("hero", "Makes death saves", false);

    private static final String SAVE = "Save";
    private static final String LONG = "long";
    private static final Field.Words DAMAGE = new Field.Words("damage", "Damage, such as 1d8+3 slashing", "");
    private static final Field.Words HEALING = new Field.Words("heal", "Healing, such as 2d4+3", "");

    private static final Field ATTACKS = new Field.Rows(
            Sheet.ATTACKS,
            "Attacks",
            "Add an attack",
            List.of(
                    ATTACK_NAME,
                    new Field.Count("bonus", "To hit", -40, 40, 0),
                    DAMAGE,
                    feet("reach", "Reach", 5),
                    feet(Weapon.RANGE, "Range (0: melee)", 0),
                    feet(LONG, "Long range", 0)),
            24);

    private static final Field POWERS = new Field.Rows(
            Sheet.POWERS,
            "Powers",
            "Add a power",
            List.of(
                    POWER_NAME,
                    DAMAGE,
                    HEALING,
                    new Field.Words("condition", "Condition that it gives", ""),
                    Field.Section.open(
                            "Range and area",
                            feet("range", "Range (0: touch)", 0),
                            feet("feet", "Radius, length or side", 15),
                            new Field.Choice(
                                    "area",
                                    "",
                                    List.of(
                                            new Option("", "One figure"),
                                            option("sphere"),
                                            option("cone"),
                                            option("line"),
                                            option("cube")),
                                    "")),
                    Field.Section.open(
                            "Its roll",
                            new Field.Choice(
                                    "save",
                                    "Save",
                                    Stream.concat(
                                                    Stream.of(new Option("", "None")),
                                                    Stream.of(Ability.values()).map(ability -> option(ability.key())))
                                            .toList(),
                                    ""),
                            new Field.Count("dc", "Save against", 1, 40, 13),
                            new Field.Toggle("half", "A save halves it", false),
                            new Field.Count("bonus", "Or to hit", -40, 40, 0)),
                    Field.Section.open(
                            "Its cost",
                            new Field.Toggle("bonusAction", "Bonus action", false),
                            new Field.Toggle("concentration", "Concentration", false),
                            new Field.Count("uses", "Uses (0: any)", 0, 99, 0),
                            new Field.Count("recharge", "Back on a d6 of", 0, 6, 0),
                            new Field.Words("pool", "One from the pool", ""))),
            40);

    private SheetForm() {}

    private static Option option(String id) {
        return new Option(id, Phrases.capitalized(id));
    }

    private static Field feet(String key, String label, int usual) {
        return new Field.Measure(key, label, 0, 9999, 5, usual, "ft");
    }

    public static List<Field> fields(Values stored) {
        Sheet sheet = new Sheet(stored);
        List<Field> fields = new ArrayList<>(List.of(
                Field.Section.open(
                        "In a fight",
                        new Field.Count("ac", "Armor class", 0, 40, 10),
                        HitPoints.FULL,
                        feet("speed", "Speed", 30),
                        Initiative.BONUS,
                        new Field.Count("attacksPerAction", "Attacks an action", 1, 20, 1),
                        new Field.Count("proficiency", "Proficiency", 0, 12, 2)),
                ATTACKS,
                POWERS));
        fields.addAll(warnings(stored, Sheet.ATTACKS));
        fields.addAll(warnings(stored, Sheet.POWERS));
        fields.addAll(List.of(
                new Field.Section(
                        "Abilities",
                        Stream.of(Ability.values())
                                .<Field>map(ability -> new Field.Count(ability.key(), ability.label(), 0, 40, 10))
                                .toList(),
                        false),
                new Field.Section(
                        "Saves",
                        Stream.of(Ability.values())
                                .<Field>map(ability -> new Field.Count(
                                        ability.key() + SAVE,
                                        ability.name() + " save",
                                        -40,
                                        40,
                                        sheet.modifier(ability)))
                                .toList(),
                        false),
                Pools.ON_SHEET.field(),
                Field.Section.folded(
                        "Moving",
                        feet("fly", "Fly", 0),
                        feet("climb", "Climb", 0),
                        feet("swim", "Swim", 0),
                        new Field.Toggle("small", "Small", false),
                        new Field.Toggle("tiny", "Tiny", false)),
                Field.Section.folded(
                        "Resistances",
                        types("resistant", "Resistant to"),
                        types("vulnerable", "Vulnerable to"),
                        types("immune", "Immune to")),
                TEMPER,
                HERO));
        return fields;
    }

    private static Field types(String key, String label) {
        return new Field.Picks(
                key, label, Damage.TYPES.stream().map(SheetForm::option).toList(), List.of());
    }

    /** For the first dice of a list that cannot be rolled. */
    private static List<Field> warnings(Values stored, String list) {
        List<Values> rows = stored.groups(list);
        for (Values row : rows) {
            for (Field.Words dice : List.of(DAMAGE, HEALING)) {
                Optional<String> wrong = Refusal.of(() -> Damage.parse(dice.read(row)));
                if (wrong.isPresent()) {
                    Values mended = stored.with(
                            list,
                            rows.stream()
                                    .map(each -> each.equals(row) ? each.with(dice.key(), "1d6") : each)
                                    .toList());
                    return List.of(new Field.Warning(
                            wrong.get(), "Make it 1d6", flat(mended).keeping(list::equals)));
                }
            }
        }
        return List.of();
    }

    public static Values flat(Values stored) {
        Map<String, Object> form = new HashMap<>(Pools.ON_SHEET
                .withRows(stored)
                .without(Sheet.ABILITIES)
                .without(Sheet.SAVES)
                .entries());
        form.putAll(stored.group(Sheet.ABILITIES).entries());
        stored.group(Sheet.SAVES).entries().forEach((ability, bonus) -> form.put(ability + SAVE, bonus));
        form.computeIfPresent(
                Sheet.ATTACKS,
                (_, _) -> stored.groups(Sheet.ATTACKS).stream()
                        .map(row -> {
                            Weapon weapon = Weapon.of(row);
                            return weapon.normal() == 0
                                    ? row
                                    : row.with(Weapon.RANGE, weapon.normal())
                                            .with(LONG, weapon.longest())
                                            .with("reach", weapon.reach());
                        })
                        .toList());
        return new Values(form);
    }

    public static Values nested(Values form) {
        Map<String, Object> stored = new HashMap<>(form.entries());
        Map<String, Object> abilities = new HashMap<>();
        Map<String, Object> saves = new HashMap<>();
        for (Ability ability : Ability.values()) {
            Optional.ofNullable(stored.remove(ability.key())).ifPresent(score -> abilities.put(ability.key(), score));
            Optional.ofNullable(stored.remove(ability.key() + SAVE))
                    .ifPresent(bonus -> saves.put(ability.key(), bonus));
        }
        stored.computeIfPresent(
                Sheet.ATTACKS,
                (_, _) -> form.groups(Sheet.ATTACKS).stream()
                        .map(SheetForm::nestedAttack)
                        .toList());
        stored.computeIfPresent(
                Sheet.POWERS,
                (_, _) -> form.groups(Sheet.POWERS).stream()
                        .map(SheetForm::inWholeFeet)
                        .toList());
        return inWholeFeet(new Values(stored))
                .with(Sheet.ABILITIES, new Values(abilities), Values.NONE)
                .with(Sheet.SAVES, new Values(saves), Values.NONE);
    }

    private static Values nestedAttack(Values typed) {
        Values row = inWholeFeet(typed);
        int normal = row.number(Weapon.RANGE, 0);
        Values rest = row.without(LONG).without(Weapon.RANGE);
        if (normal == 0) {
            return rest;
        }
        Values shot = rest.with(Weapon.RANGE, List.of(normal, Math.max(normal, row.number(LONG, 0))));
        return row.number("reach", 0) == 0 ? shot.without("reach") : shot;
    }

    /** A length that was typed in meters comes to a fraction. */
    private static Values inWholeFeet(Values values) {
        Map<String, Object> whole = new HashMap<>(values.entries());
        whole.replaceAll((_, value) -> value instanceof Double feet ? Math.round(feet) : value);
        return new Values(whole);
    }
}

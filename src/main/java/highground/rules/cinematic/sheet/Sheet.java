package highground.rules.cinematic.sheet;

import highground.combat.game.Playbook;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.lists.Lists;
import highground.rules.cinematic.House;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.attack.Arsenal;
import highground.rules.cinematic.attack.Maneuver;
import highground.rules.cinematic.power.Item;
import highground.rules.cinematic.power.Power;
import highground.rules.cinematic.power.ReadyPowers;
import highground.rules.kit.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A figure's sheet, and the form that fills it in. */
public record Sheet(Values values) {
    /** The Life Points now, which a file may give. They move to the figure's notes when they first change. */
    public static final Field.Count LIFE = new Field.Count("life", "Life Points now", -999, 999, 1);

    private static final Field.Toggle GOON = new Field.Toggle("goon", "Goon: falls at 0, app rolls its dice", false);
    private static final Field.Toggle FAST = new Field.Toggle("fastReactionTime", "Fast Reaction Time", false);
    private static final Field.Toggle AWARE = new Field.Toggle("situationalAwareness", "Situational Awareness", false);
    private static final Field.Count CHANNELING = new Field.Count("essenceChanneling", "Essence Channeling", 0, 20, 0);
    private static final Field.Count HARD_TO_KILL = new Field.Count("hardToKill", "Hard to Kill", 0, 20, 0);
    private static final Field.Count ARMOR = new Field.Count("armor", "Armor", 0, 99, 0);
    private static final Field.Measure WALK = new Field.Measure("walk", "Walk (0: 4 × Dexterity)", 0, 100, 1, 0, "m");
    private static final Field.Words SKILL_NAME = new Field.Words("name", "Name", "Lore");
    private static final Field.Count SKILL_LEVEL = new Field.Count("level", "Level", 0, Skill.HIGHEST, 1);
    private static final Field.Count POOL = new Field.Count("essencePool", "Essence pool (0: as usual)", 0, 999, 0);
    private static final Field.Choice TEMPER = new Field.Choice(
            "temper",
            "Temper",
            List.of(
                    new Option("usual", "By its sheet", "", ""),
                    new Option("brute", "Brute", "hits hardest", ""),
                    new Option("skirmisher", "Skirmisher", "takes few risks", ""),
                    new Option("shooter", "Shooter", "keeps away", ""),
                    new Option("guard", "Guard", "holds its post", "")),
            "usual");
    public static final Field.Section TACTICS = Field.Section.folded("In suggested turns", TEMPER);
    private static final String FULL_LIFE = "fullLife";
    private static final String ATTACKS = "attacks";
    private static final int MOST_ROWS = 30;
    private static final Function<Values, List<Item>> ITEMS = Sheet::readItems;
    private static final Function<Values, List<Power>> POWERS = Sheet::readPowers;

    public List<Field> fields(House house) {
        List<Field> attributes = Stream.<Field>concat(
                        Stream.of(Attribute.values()).map(Attribute::field),
                        Stream.of(new Field.Count(FULL_LIFE, "Life Points", 1, 9999, usualLife(house))))
                .toList();

        List<Field> skills =
                new ArrayList<>(Skill.STANDARD.stream().map(Skill::field).toList());
        skills.add(
                new Field.Rows("skills", "Other Skills", "Add a Skill", List.of(SKILL_NAME, SKILL_LEVEL), MOST_ROWS));
        List<Option> weapons = house.arsenal().all().stream()
                .filter(Maneuver::weapon)
                .map(weapon -> new Option(weapon.id(), weapon.name()))
                .toList();
        Field items = new Field.Rows(Item.ROWS, "Other items", "Add an item", Item.fields(), MOST_ROWS);
        // A power keeps its Skill on offer, so that renaming a Skill never makes the sheet unusable.
        List<Skill> forPowers = Stream.concat(
                        skills().stream(),
                        values.groups("powers").stream().map(row -> Skill.named(row.text("skill", ""))))
                .toList();
        Field powers = new Field.Rows("powers", "Your own powers", "Add a power", Power.fields(forPowers), MOST_ROWS);
        List<Field> fields = new ArrayList<>(List.of(
                GOON,
                new Field.Section("Attributes", attributes, false),
                new Field.Section("Skills", skills, true),
                Field.Section.folded("Qualities and speed", FAST, AWARE, HARD_TO_KILL, CHANNELING, WALK),
                Field.Section.folded(
                        "Weapons and armor",
                        new Field.Picks("weapons", "Weapons", weapons, List.of()),
                        new Field.Rows(ATTACKS, "Attacks of its own", "Add an attack", Arsenal.rowFields(), MOST_ROWS),
                        ARMOR),
                new Field.Section(
                        "Powers",
                        Stream.concat(Stream.of(ReadyPowers.PICKS, powers, POOL), warning(house).stream())
                                .toList(),
                        true),
                new Field.Section("Items", Lists.plus(ReadyPowers.counts(), items), true)));
        fields.add(TACTICS);
        if (values.has(LIFE.key())) {
            fields.add(Field.Section.folded("Life", LIFE));
        }
        return fields;
    }

    /** A power that its owner could not cast in one turn, if there is one (C23, C24). */
    private Optional<Field> warning(House house) {
        return powers().stream()
                .filter(power -> (power.channeled() && channeling() == 0) || power.essence() > fullPool(house))
                .max(Comparator.comparingInt(Power::essence))
                .map(power -> power.essence() > fullPool(house)
                        ? new Field.Warning(
                                power.name() + " costs more Essence than the pool holds.",
                                "Enlarge the pool",
                                Values.of(POOL.key(), power.essence()))
                        : new Field.Warning(
                                power.name() + " cannot be cast without Essence Channeling.",
                                "Give Channeling " + Math.min(CHANNELING.max(), power.essence()),
                                Values.of(CHANNELING.key(), Math.min(CHANNELING.max(), power.essence()))));
    }

    /** C32, unless the sheet says otherwise. */
    public int fullLife(House house) {
        return values.number(FULL_LIFE, usualLife(house));
    }

    private int usualLife(House house) {
        return house.get(Setting.LIFE)
                + house.get(Setting.LIFE_PER_POINT) * (level(Attribute.STRENGTH) + level(Attribute.CONSTITUTION))
                + house.get(Setting.LIFE_PER_LEVEL) * hardToKill();
    }

    /** C26, C36. */
    public int fullPool(House house) {
        return POOL.read(values) > 0
                ? POOL.read(values)
                : Stream.of(Attribute.values()).mapToInt(this::level).sum() * house.get(Setting.POOL);
    }

    public List<Values> attacks() {
        return values.has(ATTACKS) ? values.groups(ATTACKS) : List.of();
    }

    public int level(Attribute attribute) {
        return values.number(attribute.key, 2);
    }

    /** A file may give any other Skill as a key of its own. One that the sheet lacks is at 0. */
    public int level(Skill skill) {
        if (Skill.STANDARD.contains(skill)) {
            return values.number(skill.key(), 0);
        }
        for (Values row : values.groups("skills")) {
            if (Names.same(SKILL_NAME.read(row), skill.key())) {
                return SKILL_LEVEL.read(row);
            }
        }
        return values.entries().keySet().stream()
                .filter(key -> Names.same(key, skill.key()))
                .findFirst()
                .map(key -> new Skill(key, skill.label()).field().read(values))
                .orElse(0);
    }

    public List<Skill> skills() {
        return Stream.concat(
                        Skill.STANDARD.stream(),
                        values.groups("skills").stream().map(row -> Skill.named(SKILL_NAME.read(row))))
                .toList();
    }

    public boolean goon() {
        return GOON.read(values);
    }

    public int channeling() {
        return values.number(CHANNELING.key(), 0);
    }

    public int hardToKill() {
        return values.number(HARD_TO_KILL.key(), 0);
    }

    public int armor() {
        return values.number(ARMOR.key(), 0);
    }

    public List<String> weapons() {
        return values.texts("weapons");
    }

    public List<Item> items() {
        return values.remembered(ITEMS);
    }

    private static List<Item> readItems(Values values) {
        return Stream.concat(values.groups(Item.ROWS).stream().map(Item::of), ReadyPowers.items(values))
                .toList();
    }

    public List<String> items(boolean atHand) {
        return items().stream()
                .filter(item -> item.count() > 0 && item.atHand() == atHand)
                .map(Item::name)
                .distinct()
                .toList();
    }

    public List<Power> powers() {
        return values.remembered(POWERS);
    }

    /** One of the sheet's own replaces a ready one of the same name. */
    private static List<Power> readPowers(Values values) {
        List<Power> own = values.groups("powers").stream().map(Power::of).toList();
        return Stream.concat(
                        ReadyPowers.powers(values)
                                .filter(ready ->
                                        own.stream().noneMatch(power -> Names.same(power.name(), ready.name()))),
                        own.stream())
                .toList();
    }

    public Optional<Power> power(String name) {
        return powers().stream().filter(power -> Names.same(power.name(), name)).findFirst();
    }

    /** C2. */
    public int initiative() {
        return level(Attribute.DEXTERITY)
                + level(Attribute.PERCEPTION)
                + (FAST.read(values) ? 2 : 0)
                + (AWARE.read(values) ? 2 : 0);
    }

    /** C5. */
    public int actions() {
        return 2 + Math.max(0, level(Attribute.DEXTERITY) - 3) / 2;
    }

    /** C13, B13. */
    public Meters walk() {
        double own = values.decimal(WALK.key(), 0);
        return Meters.of(own > 0 ? own : 4 * level(Attribute.DEXTERITY));
    }

    public Playbook.Temper temper() {
        String picked = TEMPER.read(values);
        if (!picked.equals(TEMPER.usual())) {
            return Playbook.Temper.valueOf(picked.toUpperCase(Locale.ROOT));
        }
        return level(Skill.BOW_FU) > level(Skill.COMBAT) || channeling() > 0
                ? Playbook.Temper.SHOOTER
                : level(Attribute.DEXTERITY) > level(Attribute.STRENGTH) + 1
                        ? Playbook.Temper.SKIRMISHER
                        : Playbook.Temper.BRUTE;
    }
}

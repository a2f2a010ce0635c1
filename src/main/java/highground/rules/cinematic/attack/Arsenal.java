package highground.rules.cinematic.attack;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.attack.Maneuver.Damage;
import highground.rules.cinematic.attack.Maneuver.Effect;
import highground.rules.cinematic.attack.Maneuver.Wound;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.kit.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The maneuvers and weapons of an encounter: the standard ones as the GM altered them, then the GM's own (C30, C31). */
public record Arsenal(List<Maneuver> all) {
    private static final String OWN = "maneuvers";
    private static final List<Integer> PISTOL_RANGES = List.of(5, 20, 50);
    private static final List<String> RANGES = List.of("Short", "Medium", "Long");
    private static final List<Maneuver> STANDARD = List.of(
            weapon("Knife", new Damage(Wound.SLASH, 3, 0, 0), List.of()),
            weapon("Sword", new Damage(Wound.SLASH, 4, 0, 0), List.of()),
            weapon("Bow", new Damage(Wound.SLASH, 4, 0, 20), PISTOL_RANGES),
            weapon("Pistol", new Damage(Wound.BULLET, 0, 12, 0), PISTOL_RANGES),
            weapon("Rifle", new Damage(Wound.BULLET, 0, 20, 0), List.of(20, 100, 300)),
            unarmed("Punch", Attribute.DEXTERITY, 0, new Damage(Wound.BASH, 2, 0, 0), Effect.NONE),
            unarmed("Kick", Attribute.DEXTERITY, -1, new Damage(Wound.BASH, 2, 2, 0), Effect.NONE),
            unarmed("Takedown", Attribute.STRENGTH, 0, new Damage(Wound.BASH, 1, 0, 0), Effect.KNOCK_DOWN),
            unarmed("Sweep", Attribute.DEXTERITY, -1, new Damage(Wound.BASH, 1, 0, 0), Effect.KNOCK_DOWN),
            unarmed("Grapple", Attribute.DEXTERITY, 2, Damage.NONE, Effect.GRAPPLE),
            unarmed("Disarm", Attribute.DEXTERITY, -2, Damage.NONE, Effect.DISARM),
            unarmed("Shove", Attribute.STRENGTH, 0, Damage.NONE, Effect.SHOVE),
            unarmed("Feint", Attribute.INTELLIGENCE, 0, Damage.NONE, Effect.FEINT),
            unarmed("Aim", Attribute.PERCEPTION, 0, Damage.NONE, Effect.AIM));

    /** What a new row starts as. Its ranges count only once it is marked as ranged. */
    private static final Form ROW = new Form("", weapon("Club", new Damage(Wound.BASH, 3, 0, 0), PISTOL_RANGES));

    private static final Field.Words NAME = new Field.Words("name", "Name", "Club");
    private static final Field.Toggle WEAPON = new Field.Toggle("weapon", "A weapon, which a sheet must list", true);
    private static final Field.Toggle RANGED = new Field.Toggle("ranged", "Ranged: rolled with Bow-fu", false);
    private static final Field.Choice EFFECT = new Field.Choice(
            "effect",
            "A hit also",
            Option.of(List.of(Effect.values()), Arsenal::id, effect -> effect.label),
            id(Effect.NONE));

    private static Maneuver weapon(String name, Damage damage, List<Integer> ranges) {
        return new Maneuver(Names.id(name), name, true, Attribute.DEXTERITY, 0, damage, Effect.NONE, 1, ranges);
    }

    private static Maneuver unarmed(String name, Attribute attribute, int modifier, Damage damage, Effect effect) {
        return new Maneuver(Names.id(name), name, false, attribute, modifier, damage, effect, 1, List.of());
    }

    private static String id(Enum<?> constant) {
        return Names.id(constant.name());
    }

    private static <E extends Enum<E>> E chosen(E[] constants, String id) {
        return Stream.of(constants)
                .filter(constant -> id(constant).equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static Arsenal of(Values house) {
        if (house.entries().keySet().stream().noneMatch(key -> key.equals(OWN) || key.contains("."))) {
            return new Arsenal(STANDARD);
        }
        Map<String, Maneuver> all = new LinkedHashMap<>();
        for (Maneuver standard : STANDARD) {
            all.put(standard.id(), new Form(standard.id() + ".", standard).altered(house));
        }
        for (Values row : house.groups(OWN)) {
            Maneuver own = own(row, WEAPON.read(row));
            all.put(own.id(), own);
        }
        return new Arsenal(List.copyOf(all.values()));
    }

    private static Maneuver own(Values row, boolean weapon) {
        Maneuver numbers = ROW.altered(row);
        return new Maneuver(
                Names.id(NAME.read(row)),
                NAME.read(row),
                weapon,
                Attribute.named(Attribute.choice(Attribute.DEXTERITY).read(row)),
                numbers.modifier(),
                numbers.damage(),
                chosen(Effect.values(), EFFECT.read(row)),
                numbers.reach(),
                RANGED.read(row) ? numbers.ranges() : List.of());
    }

    /** A sheet's own attacks, such as claws, come first. They are no weapons, and so cannot be dropped. */
    public Arsenal with(List<Values> attacks) {
        return attacks.isEmpty()
                ? this
                : new Arsenal(Stream.concat(attacks.stream().map(row -> own(row, false)), all.stream())
                        .toList());
    }

    public static boolean isStandard(Maneuver maneuver) {
        return STANDARD.stream()
                .anyMatch(each -> each.id().equals(maneuver.id()) && each.weapon() == maneuver.weapon());
    }

    /** The fields of one attack that the GM makes up. */
    public static List<Field> rowFields() {
        return List.of(
                NAME,
                ROW.modifier(),
                new Field.Section("Damage", ROW.damage(), true),
                Field.Section.folded("Roll and effect", Attribute.choice(Attribute.DEXTERITY), EFFECT),
                Field.Section.folded("Reach and range", ROW.reach(), RANGED, ROW.range(0), ROW.range(1), ROW.range(2)));
    }

    public static List<Field> fields() {
        List<Field> standard = STANDARD.stream()
                .<Field>map(each -> new Field.Section(each.name(), new Form(each.id() + ".", each).fields(), true))
                .toList();
        List<Field> row = new ArrayList<>(rowFields());
        row.add(1, WEAPON);
        return List.of(
                new Field.Section("Standard weapons and maneuvers", standard, true),
                Field.Section.folded(
                        "Your own weapons and maneuvers",
                        new Field.Rows(OWN, "Weapons and maneuvers", "Add one", row, 40)));
    }

    Optional<Maneuver> find(String name) {
        String id = Names.id(name);
        return all.stream().filter(maneuver -> maneuver.id().equals(id)).findFirst();
    }

    Maneuver named(String name) {
        return find(name).orElseThrow(() -> new Refusal("There is no weapon or maneuver called “" + name + "”."));
    }

    /** The numbers of one maneuver as fields, whose keys share a prefix. */
    private record Form(String prefix, Maneuver usual) {
        List<Field> fields() {
            List<Field> fields = new ArrayList<>(List.of(modifier()));
            if (usual.harms()) {
                fields.addAll(damage());
            }
            if (usual.ranged()) {
                fields.addAll(List.of(range(0), range(1), range(2)));
            } else if (usual.weapon()) {
                fields.add(reach());
            }
            return fields;
        }

        Maneuver altered(Values values) {
            Damage damage = new Damage(
                    chosen(Wound.values(), wound().read(values)),
                    perStrength().read(values),
                    flat().read(values),
                    most().read(values));
            List<Integer> ranges = IntStream.range(0, usual.ranges().size())
                    .mapToObj(band -> range(band).read(values))
                    .toList();
            return new Maneuver(
                    usual.id(),
                    usual.name(),
                    usual.weapon(),
                    usual.attribute(),
                    modifier().read(values),
                    damage,
                    usual.effect(),
                    reach().read(values),
                    ranges);
        }

        Field.Count modifier() {
            return count("modifier", "Modifier to hit", -10, 10, usual.modifier());
        }

        private Field.Count count(String key, String label, int min, int max, int value) {
            return new Field.Count(prefix + key, label, min, max, value);
        }

        List<Field> damage() {
            return List.of(perStrength(), flat(), most(), wound());
        }

        Field.Count reach() {
            return count("reach", "Melee reach, in cells", 1, 5, usual.reach());
        }

        Field.Count range(int band) {
            String name = RANGES.get(band);
            return count(
                    Names.id(name),
                    name + " range ends at, in m",
                    1,
                    2000,
                    usual.ranges().get(band));
        }

        private Field.Count perStrength() {
            return count(
                    "perStrength", "Damage per Strength", 0, 10, usual.damage().perStrength());
        }

        private Field.Count flat() {
            return count("flat", "Fixed damage", 0, 99, usual.damage().flat());
        }

        private Field.Count most() {
            return count("most", "At most (0: no limit)", 0, 99, usual.damage().most());
        }

        private Field.Choice wound() {
            List<Option> wounds = Option.of(List.of(Wound.values()), Arsenal::id, wound -> wound.label);
            return new Field.Choice(
                    prefix + "wound",
                    "Kind of damage",
                    wounds,
                    id(usual.damage().wound()));
        }
    }
}

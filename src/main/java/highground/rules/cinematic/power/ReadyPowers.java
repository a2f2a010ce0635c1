package highground.rules.cinematic.power;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.kit.Names;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The powers and items that one tap puts on a sheet. Each is written as a row of a sheet would be. */
public final class ReadyPowers {
    private static final List<Power> POWERS = Stream.of(
                    row(
                            "Fireball",
                            "A spark that bursts into flame where it lands.",
                            Map.of("essence", 4, "range", 20, "area", "circle", "meters", 3, "damage", 16)),
                    row(
                            "Lightning",
                            "A bolt that leaps through everyone in its way.",
                            Map.of(
                                    "essence",
                                    3,
                                    "area",
                                    "line",
                                    "meters",
                                    15,
                                    "damage",
                                    18,
                                    "rolled",
                                    true,
                                    "skill",
                                    Skill.DOUBLED.key(),
                                    "dodge",
                                    true)),
                    row(
                            "Frost",
                            "A breath of winter that numbs the limbs.",
                            Map.of(
                                    "essence",
                                    3,
                                    "area",
                                    "cone",
                                    "meters",
                                    7.5,
                                    "damage",
                                    8,
                                    "condition",
                                    "Chilled",
                                    "modifier",
                                    -2,
                                    "rounds",
                                    2)),
                    row("Mend", "Wounds close under the caster’s hand.", Map.of("essence", 2, "heal", 8)),
                    row(
                            "Ward",
                            "A shimmer that steadies a friend, just in time.",
                            Map.of(
                                    "essence",
                                    2,
                                    "range",
                                    10,
                                    "outOfTurn",
                                    true,
                                    "condition",
                                    "Warded",
                                    "modifier",
                                    2,
                                    "rounds",
                                    1)),
                    row(
                            "Blessing",
                            "A prayer that lends courage to all who hear it.",
                            Map.of(
                                    "essence",
                                    4,
                                    "fromPool",
                                    true,
                                    "range",
                                    10,
                                    "area",
                                    "circle",
                                    "meters",
                                    3,
                                    "condition",
                                    "Blessed",
                                    "modifier",
                                    1,
                                    "rounds",
                                    3)))
            .map(Power::of)
            .toList();

    /** The sheet holds only how many there are. */
    private record Stock(Field.Count count, Values row) {
        Item on(Values sheet) {
            return Item.of(row.with("count", count.read(sheet)));
        }
    }

    private static final List<Stock> ITEMS = List.of(
            new Stock(
                    new Field.Count("healingPotions", "Healing potions", 0, Item.MOST, 0),
                    row("Healing potion", "Drink it, or give it to a neighbor.", Map.of("heal", 12))),
            new Stock(
                    new Field.Count("fireFlasks", "Fire flasks", 0, Item.MOST, 0),
                    row(
                            "Fire flask",
                            "Oil that catches fire as the glass breaks.",
                            Map.of("range", 10, "area", "circle", "meters", 1.5, "damage", 10))));

    public static final Field.Picks PICKS = new Field.Picks(
            "readyPowers",
            "Ready powers",
            POWERS.stream()
                    .map(power -> new Option(Names.id(power.name()), power.name()))
                    .toList(),
            List.of());

    private ReadyPowers() {}

    private static Values row(String name, String description, Map<String, Object> numbers) {
        return new Values(numbers).with("name", name).with(Power.DESCRIPTION.key(), description);
    }

    public static List<Field> counts() {
        return ITEMS.stream().<Field>map(Stock::count).toList();
    }

    public static Stream<Power> powers(Values sheet) {
        List<String> picked = PICKS.picked(sheet);
        return POWERS.stream().filter(power -> picked.contains(Names.id(power.name())));
    }

    public static Stream<Item> items(Values sheet) {
        return ITEMS.stream().filter(stock -> sheet.has(stock.count.key())).map(stock -> stock.on(sheet));
    }

    static String countKey(Item item) {
        return ITEMS.stream()
                .filter(stock -> stock.on(Values.NONE).name().equals(item.name()))
                .findFirst()
                .orElseThrow()
                .count
                .key();
    }
}

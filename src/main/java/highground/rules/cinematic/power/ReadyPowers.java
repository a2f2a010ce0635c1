package highground.rules.cinematic.power;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.kit.Names;
import java.util.List;
import java.util.stream.Stream;

/** The powers and items that one tap puts on a sheet. Each is written as a row of a sheet would be. */
public final class ReadyPowers {
    private static final List<Power> POWERS = Stream.of(
                    row("Fireball", "A spark that bursts into flame where it lands.", 4)
                            .with(area("circle", 3, 20))
                            .with("damage", 16),
                    row("Lightning", "A bolt that leaps through everyone in its way.", 3)
                            .with(area("line", 15, 0))
                            .with("damage", 18)
                            .with("rolled", true)
                            .with("skill", Skill.DOUBLED.key())
                            .with("dodge", true),
                    row("Frost", "A breath of winter that numbs the limbs.", 3)
                            .with(area("cone", 7.5, 0))
                            .with("damage", 8)
                            .with(condition("Chilled", -2, 2)),
                    row("Mend", "Wounds close under the caster’s hand.", 2).with("heal", 8),
                    row("Ward", "A shimmer that steadies a friend, just in time.", 2)
                            .with("range", 10)
                            .with("outOfTurn", true)
                            .with(condition("Warded", 2, 1)),
                    row("Blessing", "A prayer that lends courage to all who hear it.", 4)
                            .with("fromPool", true)
                            .with(area("circle", 3, 10))
                            .with(condition("Blessed", 1, 3)))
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
                    row("Healing potion", "Drink it, or give it to a neighbor.", 0)
                            .with("heal", 12)),
            new Stock(
                    new Field.Count("fireFlasks", "Fire flasks", 0, Item.MOST, 0),
                    row("Fire flask", "Oil that catches fire as the glass breaks.", 0)
                            .with(area("circle", 1.5, 10))
                            .with("damage", 10)));

    public static final Field.Picks PICKS = new Field.Picks(
            "readyPowers", "Ready powers", Option.of(POWERS, power -> Names.id(power.name()), Power::name), List.of());

    private ReadyPowers() {}

    private static Values row(String name, String description, int essence) {
        return Values.of("name", name)
                .with(Power.DESCRIPTION.key(), description)
                .with("essence", essence);
    }

    private static Values area(String shape, double meters, int range) {
        return Values.of("area", shape).with("meters", meters).with("range", range);
    }

    private static Values condition(String name, int modifier, int rounds) {
        return Values.of("condition", name).with("modifier", modifier).with("rounds", rounds);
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

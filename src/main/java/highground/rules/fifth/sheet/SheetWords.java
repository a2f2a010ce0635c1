package highground.rules.fifth.sheet;

import highground.dice.Modifier;
import highground.forms.Phrases;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Unit;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Initiative;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sheet, to be read. */
public final class SheetWords {
    private SheetWords() {}

    public static SheetText of(Values values, Unit unit) {
        Sheet sheet = new Sheet(values);
        IntFunction<String> length = feet -> feet == 0 ? "" : unit.show(Unit.FEET.of(feet));
        return SheetText.of(
                part(
                        "In a fight",
                        Stream.of(
                                line("Armor class", sheet.armorClass()),
                                line("Hit points", values.number(HitPoints.FULL.key(), 0)),
                                line("Speed", length.apply(sheet.speed())),
                                line("Fly", length.apply(sheet.fly())),
                                line("Climb", length.apply(sheet.climb())),
                                line("Swim", length.apply(sheet.swim())),
                                line("Initiative", signed(Initiative.BONUS.read(values))),
                                line("Attacks an action", sheet.attacksPerAction() > 1 ? sheet.attacksPerAction() : ""),
                                line(
                                        "Saves",
                                        Stream.of(Ability.values())
                                                .map(ability -> ability.name() + " " + signed(sheet.save(ability)))
                                                .collect(Collectors.joining(", "))),
                                line("Resistant to", String.join(", ", values.texts("resistant"))),
                                line("Vulnerable to", String.join(", ", values.texts("vulnerable"))),
                                line("Immune to", String.join(", ", values.texts("immune"))))),
                part(
                        "Attacks",
                        sheet.weapons().stream()
                                .map(weapon -> line(
                                        weapon.name(),
                                        Phrases.line(
                                                signed(weapon.bonus()),
                                                weapon.damage(),
                                                length.apply(weapon.reach()),
                                                weapon.normal() == 0
                                                        ? ""
                                                        : "range " + unit.number(Unit.FEET.of(weapon.normal())) + "/"
                                                                + length.apply(weapon.longest()))))),
                part(
                        "Powers",
                        sheet.powers().stream()
                                .map(power -> line(
                                        power.name(),
                                        Phrases.line(
                                                power.row().text("damage", ""),
                                                power.row().has("heal")
                                                        ? "heals " + power.row().text("heal", "")
                                                        : "",
                                                power.condition(),
                                                power.area().isEmpty()
                                                        ? ""
                                                        : length.apply(power.feet()) + " " + power.area(),
                                                power.range() == 0 ? "" : "within " + length.apply(power.range()),
                                                power.save()
                                                        .map(ability -> ability.label() + " " + power.dc()
                                                                + (power.halves() ? " for half" : ""))
                                                        .orElse(""),
                                                power.recharge() > 0 ? "back on " + power.recharge() + "+" : "")))));
    }

    private static String signed(int number) {
        return number == 0 ? "+0" : Modifier.signed(number);
    }

    private static SheetText.Part part(String title, Stream<SheetText.Line> lines) {
        return new SheetText.Part(
                title, lines.filter(line -> !line.value().isEmpty()).toList());
    }

    private static SheetText.Line line(String label, Object value) {
        return new SheetText.Line(label, value.toString());
    }
}

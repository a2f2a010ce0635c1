package highground.rules.fifth.sheet;

import static highground.forms.SheetText.line;

import highground.dice.Modifier;
import highground.forms.Phrases;
import highground.forms.SheetText;
import highground.forms.SheetText.Part;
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
                Part.of(
                        "In a fight",
                        Stream.of(
                                line("Armor class", String.valueOf(sheet.armorClass())),
                                line("Hit points", String.valueOf(values.number(HitPoints.FULL.key(), 0))),
                                line("Speed", length.apply(sheet.speed())),
                                line("Fly", length.apply(sheet.fly())),
                                line("Climb", length.apply(sheet.climb())),
                                line("Swim", length.apply(sheet.swim())),
                                line("Initiative", signed(Initiative.BONUS.read(values))),
                                line("Attacks an action", sheet.attacksPerAction() > 1 ? sheet.attacksPerAction() : 0),
                                line(
                                        "Saves",
                                        Stream.of(Ability.values())
                                                .map(ability -> ability.name() + " " + signed(sheet.save(ability)))
                                                .collect(Collectors.joining(", "))),
                                line("Resistant to", String.join(", ", values.texts("resistant"))),
                                line("Vulnerable to", String.join(", ", values.texts("vulnerable"))),
                                line("Immune to", String.join(", ", values.texts("immune"))))),
                Part.of(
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
                Part.of(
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
                                                power.reach(unit),
                                                power.saveWords(),
                                                power.recharge() > 0 ? "back on " + power.recharge() + "+" : "")))));
    }

    private static String signed(int number) {
        return number == 0 ? "+0" : Modifier.signed(number);
    }
}

package highground.rules.cinematic.sheet;

import static highground.forms.SheetText.line;

import highground.dice.Modifier;
import highground.forms.Phrases;
import highground.forms.SheetText;
import highground.forms.SheetText.Part;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Harm;
import highground.rules.cinematic.attack.Maneuver;
import highground.rules.cinematic.power.Power;
import highground.rules.cinematic.power.PowerEffect;
import java.util.Collections;
import java.util.stream.Stream;

/** A sheet as its player reads it, with the sums already made. */
public final class SheetPage {
    private SheetPage() {}

    public static SheetText of(Fighter hero) {
        Sheet sheet = hero.sheet();
        Meters walk = sheet.walk();
        return SheetText.of(
                Part.of(
                        "In a fight",
                        Stream.of(
                                line("Life", Harm.life(hero.life()) + " of " + hero.fullLife()),
                                line(
                                        "Essence pool",
                                        sheet.channeling() > 0
                                                        || !sheet.powers().isEmpty()
                                                ? String.valueOf(hero.pool())
                                                : ""),
                                line("Essence channeled a turn", sheet.channeling()),
                                line("Actions a turn", sheet.actions()),
                                line(
                                        "Walk, run, sprint",
                                        hero.unit().number(walk) + ", "
                                                + hero.unit().number(walk.times(2)) + ", "
                                                + hero.unit().show(walk.times(3))),
                                line("Dodge", Modifier.signed(hero.dodge().value())),
                                line("Parry", Modifier.signed(hero.parry().value())),
                                line("Armor", sheet.armor()),
                                line("Initiative", sheet.initiative()))),
                Part.of(
                        "Weapons",
                        hero.maneuvers().stream().filter(Maneuver::weapon).map(weapon -> weapon(hero, weapon))),
                Part.of("Powers", sheet.powers().stream().map(power -> line(power.name(), effect(power, hero.unit())))),
                Part.of(
                        "Items",
                        sheet.items().stream()
                                .filter(item -> item.count() > 0)
                                .map(item -> line(
                                        item.name() + (item.count() > 1 ? " ×" + item.count() : ""),
                                        item.doesSomething()
                                                ? effect(item.use(), hero.unit())
                                                : item.atHand() ? "at hand" : "in the pack"))),
                Part.of("Attributes", Stream.of(Attribute.values()).map(each -> line(each.label, sheet.level(each)))),
                Part.of(
                        "Skills",
                        Stream.concat(
                                sheet.skills().stream().map(skill -> line(skill.label(), sheet.level(skill))),
                                Stream.of(line("Hard to Kill", sheet.hardToKill())))));
    }

    private static SheetText.Line weapon(Fighter hero, Maneuver weapon) {
        return line(
                weapon.name(),
                Phrases.line(
                        Modifier.signed(hero.base(weapon.attribute(), weapon.skill())
                                                .value()
                                        + weapon.modifier()) + " to hit",
                        weapon.harms() ? weapon.damage().dealt(hero, 1, 0) + " damage or more" : "",
                        weapon.ranged()
                                ? "up to " + hero.unit().show(Meters.of(Collections.max(weapon.ranges())))
                                : ""));
    }

    private static String effect(Power power, Unit unit) {
        PowerEffect effect = power.impact();
        return (Phrases.line(
                                power.price(),
                                effect.reach(unit),
                                effect.damages() ? effect.damage().flat() + " damage" : "",
                                effect.heal() > 0 ? "heals " + effect.heal() : "",
                                effect.conditionWords(),
                                power.dodged() ? "can be dodged" : "",
                                power.outOfTurn() ? "also out of turn" : "")
                        + ". " + power.description())
                .strip();
    }
}

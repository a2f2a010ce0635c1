package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Position;
import highground.combat.Posture;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Aim;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Option;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out the use of a power or an item: its cost, its aim, and what each figure would take. */
final class CastCard {
    private static final int LISTED = 6;

    private CastCard() {}

    static Card of(Encounter encounter, Action asked) {
        Casting casting = Casting.of(encounter, asked);
        Aiming aiming = casting.aiming();
        Optional<Check> roll = casting.roll();
        List<Aim.Covered> covered = aiming.reached().stream()
                .map(target -> covered(casting, target))
                .toList();
        Card card = new Card(
                filled(asked, casting, aiming),
                casting.power().name(),
                fields(casting),
                roll.map(check -> check.side("rolls", false)).stream().toList(),
                roll.map(check -> chance(casting, check, aiming)).orElse(OptionalDouble.empty()),
                facts(casting, aiming, covered),
                List.of(new Card.Answer(button(casting))),
                "");
        Impact impact = casting.impact();
        return impact.aimed() && casting.finishes()
                ? card.aimed(new Aim(
                        impact.directed() ? Meters.ZERO : impact.range(),
                        aiming.at(),
                        aiming.area(),
                        aiming.obstacle(),
                        covered,
                        nearby(casting)))
                : card;
    }

    /** A single target goes by its id, so that the action cannot find someone else on that cell. */
    private static Action filled(Action asked, Casting casting, Aiming aiming) {
        Action named = asked.with(
                casting.item().isPresent() ? Powers.ITEM : Powers.USE,
                casting.power().name());
        return aiming.area().isEmpty() && !aiming.reached().isEmpty()
                ? named.with(Action.TARGET, aiming.reached().getFirst().id())
                : named;
    }

    /** Where several may dodge there is no one chance, and each has its own among the facts. */
    private static OptionalDouble chance(Casting casting, Check roll, Aiming aiming) {
        if (!casting.power().dodged()) {
            return roll.chance(1);
        }
        return aiming.reached().size() == 1
                ? casting.dodge(aiming.reached().getFirst())
                        .map(roll::chanceAgainst)
                        .orElseGet(() -> roll.chance(1))
                : OptionalDouble.empty();
    }

    private static String button(Casting casting) {
        if (!casting.finishes()) {
            return casting.done() == 0 ? "Begin" : "Go on";
        }
        return casting.roll().isPresent() ? "Roll" : casting.item().isPresent() ? "Use it" : "Cast";
    }

    private static List<Field> fields(Casting casting) {
        List<Field> fields = new ArrayList<>();
        if (casting.choices().flag(Essence.SPEND, false)) {
            List<Option> options = Powers.channeled(casting.caster()).stream()
                    .map(power -> new Option(power.name(), power.name(), power.essence() + " Essence", ""))
                    .toList();
            fields.add(new Field.Choice(
                    Powers.USE, "Spend it on", options, casting.power().name()));
        }
        if (casting.caster().figure().hidden()) {
            fields.add(casting.staysHidden());
        }
        if (casting.roll().isPresent()) {
            fields.add(Check.gmSection(
                    casting.power().dodged()
                            ? List.of(Check.MODIFIER, Attack.DEFENSE_MODIFIER)
                            : List.of(Check.MODIFIER)));
        }
        return fields;
    }

    private static List<String> facts(Casting casting, Aiming aiming, List<Aim.Covered> covered) {
        Power power = casting.power();
        List<String> facts = new ArrayList<>(List.of(
                power.description(),
                Names.line(
                        power.price(casting.actions()),
                        casting.item().map(Item::left).orElse(""),
                        casting.impact().reach())));
        int held = casting.caster().notes().gathered();
        if (!casting.finishes()) {
            facts.add("That makes " + (casting.done() + casting.actions()) + " of its " + power.actions()
                    + " actions. It is aimed and paid for with the last. A turn without work on it breaks it off.");
        } else if (power.channeled() && held > 0) {
            facts.add("It is paid from the " + held + " Essence held.");
        }
        if (!casting.impact().changesFigures() && power.description().isEmpty()) {
            facts.add("The GM tells what it does.");
        }
        if (aiming.area().isPresent() && aiming.obstacle().isEmpty() && covered.isEmpty()) {
            facts.add("It covers nobody.");
        }
        List<String> outcomes = new ArrayList<>();
        covered.stream()
                .collect(Collectors.groupingBy(
                        each -> each.words() + (each.lot() == Aim.Lot.FRIEND_HARMED ? " (not an enemy)" : ""),
                        LinkedHashMap::new,
                        Collectors.mapping(
                                each -> casting.encounter().figure(each.id()).name(), Collectors.toList())))
                .forEach((words, names) -> outcomes.add(listed(names) + ": " + words));
        // Where a small screen cuts the card off, they matter most.
        facts.addAll(0, outcomes);
        facts.removeIf(String::isEmpty);
        return facts;
    }

    private static String listed(List<String> names) {
        return names.stream().limit(LISTED).collect(Collectors.joining(", "))
                + (names.size() > LISTED ? " and " + (names.size() - LISTED) + " more" : "");
    }

    private static Aim.Covered covered(Casting casting, Fighter target) {
        Impact impact = casting.impact();
        List<String> words = new ArrayList<>();
        List<String> briefs = new ArrayList<>();
        Optional<Check> roll = casting.roll();
        if (impact.damages()) {
            IntSummaryStatistics range = roll.map(
                            check -> Check.faces().map(check::levels).filter(levels -> levels > 0))
                    .orElseGet(() -> IntStream.of(0))
                    .map(levels -> casting.damage(target, levels))
                    .summaryStatistics();
            int most = Math.max(0, range.getMax());
            String least = range.getMin() < most ? range.getMin() + " to " : "";
            words.add(least + most + " damage" + (target.veiled() ? " before armor" : ""));
            briefs.add(least.isEmpty() && !target.veiled() ? Modifier.signed(-most) : "≤" + most);
        }
        if (impact.heal() > 0) {
            int healed = target.veiled()
                    ? impact.heal()
                    : Math.clamp((long) target.fullLife() - target.life(), 0, impact.heal());
            words.add("heals " + (target.veiled() ? "up to " : "") + healed);
            briefs.add("+" + healed);
        }
        impact.condition().ifPresent(condition -> {
            words.add(impact.conditionWords());
            briefs.add(condition.name());
        });
        casting.dodge(target).ifPresent(dodge -> {
            OptionalDouble chance = roll.orElseThrow().chanceAgainst(dodge);
            words.add(chance.isPresent() ? Math.round(chance.getAsDouble() * 100) + "% to hit" : "may dodge");
        });
        Aim.Lot lot = !impact.harms()
                ? Aim.Lot.HELPED
                : target.figure().opposes(casting.caster().figure()) ? Aim.Lot.HARMED : Aim.Lot.FRIEND_HARMED;
        return new Aim.Covered(
                target.id(),
                briefs.isEmpty() ? "" : briefs.getFirst(),
                words.isEmpty() ? "reached" : String.join(", ", words),
                lot);
    }

    /** Those whom it is likely meant for, nearest first, and any just too far to tell by eye. */
    private static List<String> nearby(Casting casting) {
        Figure caster = casting.caster().figure();
        Impact impact = casting.impact();
        Function<Figure, Meters> away =
                figure -> new Position(casting.encounter().arena(), caster, figure).range();
        return casting.encounter().figures().stream()
                .filter(figure -> figure.opposes(caster) == impact.harms() && figure.posture() != Posture.OUT)
                .filter(figure -> away.apply(figure)
                        .atMost(impact.range().plus(impact.length()).times(1.25)))
                .sorted(Comparator.comparing(away))
                .limit(LISTED)
                .map(Figure::id)
                .toList();
    }
}

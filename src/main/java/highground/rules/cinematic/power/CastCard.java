package highground.rules.cinematic.power;

import highground.combat.Encounter;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Aim;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.attack.Attack;
import highground.rules.cinematic.roll.Check;
import highground.rules.kit.Targeting;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Lays out the use of a power or an item: its cost, its aim, and what each figure would take. */
final class CastCard {

    private CastCard() {}

    static Card of(Encounter encounter, Action asked) {
        Casting casting = Casting.of(encounter, asked);
        Targeting.Aimed aiming = casting.aiming();
        Optional<Check> roll = casting.roll();
        List<Aim.Covered> covered = casting.reached(aiming).stream()
                .map(target -> covered(casting, target))
                .toList();
        Card card = Card.roll(
                        filled(asked, casting, aiming),
                        casting.power().name(),
                        fields(casting),
                        roll.map(check -> check.side("rolls", false)).stream().toList(),
                        roll.map(check -> chance(casting, check, aiming)).orElse(OptionalDouble.empty()),
                        facts(casting, aiming, covered))
                .withButtons(List.of(new Card.Answer(button(casting))));
        PowerEffect effect = casting.effect();
        if (effect.harms() && asked.values().has(Action.TARGET)) {
            Action attack = Action.attack(asked.who(), asked.target());
            card = card.withAsides(List.of(new Offer(attack, "Use a weapon", "mdi2s-sword", "", Offer.Placement.MORE)));
        }
        return effect.aimed() && casting.finishes()
                ? card.aimed(
                        effect.targeting().view(encounter, casting.caster().figure(), aiming, covered, effect.harms()))
                : card;
    }

    /** A single target goes by its id, so that the action cannot find someone else on that cell. */
    private static Action filled(Action asked, Casting casting, Targeting.Aimed aiming) {
        Action named = asked.with(
                casting.item().isPresent() ? Powers.ITEM : Powers.USE,
                casting.power().name());
        return aiming.area().isEmpty() && !aiming.reached().isEmpty()
                ? named.with(Action.TARGET, aiming.reached().getFirst().id())
                : named;
    }

    /** Where several may dodge there is no one chance, and each has its own among the facts. */
    private static OptionalDouble chance(Casting casting, Check roll, Targeting.Aimed aiming) {
        if (!casting.power().dodged()) {
            return roll.chance(1);
        }
        return aiming.reached().size() == 1
                ? roll.chance(casting.dodge(casting.reached(aiming).getFirst()))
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

    private static List<String> facts(Casting casting, Targeting.Aimed aiming, List<Aim.Covered> covered) {
        Power power = casting.power();
        List<String> facts = new ArrayList<>(List.of(
                power.description(),
                Phrases.line(
                        power.price(casting.actions()),
                        casting.item().map(Item::left).orElse(""),
                        casting.effect().reach(casting.caster().unit()))));
        int held = casting.caster().state().gathered();
        if (!casting.finishes()) {
            facts.add("That makes " + (casting.done() + casting.actions()) + " of its " + power.actions()
                    + " actions. It is aimed and paid for with the last. A turn without work on it breaks it off.");
        } else if (power.channeled() && held > 0) {
            facts.add("It is paid from the " + held + " Essence held.");
        }
        if (!casting.effect().changesFigures() && power.description().isEmpty()) {
            facts.add("The GM tells what it does.");
        }
        if (aiming.area().isPresent() && aiming.obstacle().isEmpty() && covered.isEmpty()) {
            facts.add("It covers nobody.");
        }
        // Where a small screen cuts the card off, they matter most.
        facts.addAll(0, Targeting.outcomes(casting.encounter(), covered));
        facts.removeIf(String::isEmpty);
        return facts;
    }

    private static Aim.Covered covered(Casting casting, Fighter target) {
        PowerEffect effect = casting.effect();
        List<String> words = new ArrayList<>();
        List<String> briefs = new ArrayList<>();
        Optional<Check> roll = casting.roll();
        if (effect.damages()) {
            IntSummaryStatistics range = roll.map(
                            check -> Check.faces().map(check::levels).filter(levels -> levels > 0))
                    .orElseGet(() -> IntStream.of(0))
                    .map(levels -> casting.damage(target, levels))
                    .summaryStatistics();
            int most = Math.max(0, range.getMax());
            String least = range.getMin() < most ? range.getMin() + " to " : "";
            words.add(least + most + " damage" + (target.isRedacted() ? " before armor" : ""));
            briefs.add(least.isEmpty() && !target.isRedacted() ? Modifier.signed(-most) : "≤" + most);
        }
        if (effect.heal() > 0) {
            int healed = target.isRedacted() ? effect.heal() : target.healedBy(effect.heal());
            words.add("heals " + (target.isRedacted() ? "up to " : "") + healed);
            briefs.add("+" + healed);
        }
        effect.condition().ifPresent(condition -> {
            words.add(effect.conditionWords());
            briefs.add(condition.name());
        });
        casting.dodge(target).ifPresent(dodge -> {
            OptionalDouble chance = roll.orElseThrow().chanceAgainst(dodge);
            words.add(chance.isPresent() ? Math.round(chance.getAsDouble() * 100) + "% to hit" : "may dodge");
        });
        Aim.Lot lot = !effect.harms()
                ? Aim.Lot.HELPED
                : target.figure().opposes(casting.caster().figure()) ? Aim.Lot.HARMED : Aim.Lot.FRIEND_HARMED;
        return new Aim.Covered(
                target.id(),
                briefs.isEmpty() ? "" : briefs.getFirst(),
                words.isEmpty() ? "reached" : String.join(", ", words),
                lot);
    }
}

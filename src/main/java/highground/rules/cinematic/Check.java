package highground.rules.cinematic;

import highground.combat.PartySight;
import highground.combat.Play;
import highground.dice.DiceTerm;
import highground.dice.Reason;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A roll that is about to be made (C27).
 *
 * @param purpose completes "Ana's …"
 */
record Check(Fighter who, String purpose, SheetBonus base, Tally tally) {
    static final int SIDES = 10;
    private static final DiceTerm DIE = DiceTerm.of(1, SIDES);

    /** The GM's own modifier, which every card with a roll offers. */
    static final Field.Count MODIFIER = modifier("modifier", "On this roll");

    static Field.Count modifier(String key, String label) {
        return new Field.Count(key, label, -20, 20, 0);
    }

    static Field gmSection(List<Field> modifiers) {
        return new Field.Section("GM’s modifier", modifiers, true);
    }

    Check plus(Reason reason, int amount) {
        return new Check(who, purpose, base, tally.plus(reason, amount));
    }

    /** With the GM's modifier that came with the action. */
    Check adjusted(Values values) {
        return plus(ModifierReason.GM, MODIFIER.read(values));
    }

    int total(int die) {
        return die + base.value() + tally.total();
    }

    int levels(int die) {
        return who.house().levels(total(die));
    }

    /** Of at least so many success levels. */
    OptionalDouble chance(int levels) {
        long good = faces().filter(die -> levels(die) >= levels).count();
        return base.known() ? OptionalDouble.of((double) good / Check.SIDES) : OptionalDouble.empty();
    }

    /** Of succeeding and beating the other (C28). */
    OptionalDouble chanceAgainst(Check other) {
        House house = who.house();
        int own = total(0);
        int theirs = other.total(0);
        int least = house.get(Setting.SUCCESS);
        int good = 0;
        // Of the defender's faces, those up to some number lose. Only the one that would tie needs asking about.
        int tie = house.beats(0, 0) ? 1 : 0;
        for (int die = Math.max(1, least - own); die <= Check.SIDES; die++) {
            good += Math.clamp((long) own + die - theirs - 1 + tie, 0, Check.SIDES);
        }
        return base.known() && other.base.known()
                ? OptionalDouble.of((double) good / (Check.SIDES * Check.SIDES))
                : OptionalDouble.empty();
    }

    static IntStream faces() {
        return IntStream.rangeClosed(1, Check.SIDES);
    }

    Roll roll(Play play) {
        return rollFirst(play, Optional.empty());
    }

    /** @param other rolled next, if this one succeeds */
    Roll rollFirst(Play play, Optional<Check> other) {
        String more =
                other.map(answer -> ", and must beat the " + answer.purpose).orElse("");
        return roll(play, () -> needs(die -> levels(die) > 0) + (levels(Check.SIDES) > 0 ? more : ""), true);
    }

    /** In answer to a roll that has succeeded. */
    Roll rollAgainst(Play play, Roll first) {
        return roll(play, die -> !first.beats(new Roll(this, die)));
    }

    /** For a roll that an area may force on anyone: asking for a real die would tell the table that someone unseen is there. */
    Roll rollDiscreetly(Play play, IntPredicate enough) {
        return roll(play, () -> needs(enough), new PartySight(play.encounter()).sees(who.figure()));
    }

    Roll roll(Play play, IntPredicate enough) {
        return roll(play, () -> needs(enough), true);
    }

    private Roll roll(Play play, Supplier<String> needs, boolean mayAsk) {
        return new Roll(
                this,
                play.roll(
                        who.figure(),
                        DIE,
                        purpose,
                        needs,
                        mayAsk && !who.sheet().goon()));
    }

    private static String needs(IntPredicate enough) {
        int least = faces().filter(enough).findFirst().orElse(0);
        return least == 0 ? "cannot succeed" : "needs " + least + (least < Check.SIDES ? " or more" : "");
    }

    Card.Roller side(String verb, boolean opposing) {
        return new Card.Roller(who.id(), who.name() + " " + verb, base.words(), tally, opposing);
    }

    /** The card of an action that is this one roll. */
    Card card(Action action, String title, List<Field> fields, List<String> facts, int levels) {
        List<Field> all = new ArrayList<>(fields);
        all.add(gmSection(List.of(MODIFIER)));
        return new Card(
                action,
                title,
                all,
                List.of(side("rolls", false)),
                chance(levels),
                facts,
                List.of(new Card.Answer("Roll")),
                "");
    }

    /** As a scenario prints it. */
    Values report() {
        List<Values> parts = tally.modifiers().stream()
                .map(part -> Values.of("reason", part.reason().label()).with("value", part.amount()))
                .toList();
        return Values.of("modifier", tally.total()).with("parts", parts);
    }
}

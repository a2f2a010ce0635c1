package highground.rules.cinematic.roll;

import highground.combat.Play;
import highground.combat.seen.PartySight;
import highground.dice.DiceTerm;
import highground.dice.Reason;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Values;
import highground.lists.Lists;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.House;
import highground.rules.cinematic.Setting;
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
public record Check(Fighter who, String purpose, SheetBonus base, Tally tally) {
    public static final int SIDES = 10;
    private static final DiceTerm DIE = DiceTerm.of(1, SIDES);

    /** The GM's own modifier, which every card with a roll offers. */
    public static final Field.Count MODIFIER = modifier("modifier", "On this roll");

    public static Field.Count modifier(String key, String label) {
        return new Field.Count(key, label, -20, 20, 0);
    }

    public static Field gmSection(List<Field> modifiers) {
        return new Field.Section("GM’s modifier", modifiers, true);
    }

    public Check plus(Reason reason, int amount) {
        return new Check(who, purpose, base, tally.plus(reason, amount));
    }

    /** With the GM's modifier that came with the action. */
    public Check adjusted(Values values) {
        return plus(ModifierReason.GM, MODIFIER.read(values));
    }

    public int total(int die) {
        return die + base.value() + tally.total();
    }

    public int levels(int die) {
        return who.house().levels(total(die));
    }

    /** Of at least so many success levels. */
    public OptionalDouble chance(int levels) {
        long good = faces().filter(die -> levels(die) >= levels).count();
        return base.known() ? OptionalDouble.of((double) good / Check.SIDES) : OptionalDouble.empty();
    }

    /** Of succeeding, against a defense if there is one. */
    public OptionalDouble chance(Optional<Check> defense) {
        return defense.map(this::chanceAgainst).orElseGet(() -> chance(1));
    }

    /** Of succeeding and beating the other (C28). */
    public OptionalDouble chanceAgainst(Check other) {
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

    public static IntStream faces() {
        return IntStream.rangeClosed(1, Check.SIDES);
    }

    public Roll roll(Play play) {
        return rollFirst(play, Optional.empty());
    }

    /** The other is rolled next, if this one succeeds. */
    public Roll rollFirst(Play play, Optional<Check> other) {
        String more =
                other.map(answer -> ", and must beat the " + answer.purpose).orElse("");
        return roll(play, () -> needs(die -> levels(die) > 0) + (levels(Check.SIDES) > 0 ? more : ""), true);
    }

    /** In answer to a roll that has succeeded. */
    public Roll rollAgainst(Play play, Roll first) {
        return roll(play, die -> !first.beats(new Roll(this, die)));
    }

    /** For a roll that an area may force on anyone: asking for a real die would tell the table that someone unseen is there. */
    public Roll rollDiscreetly(Play play, IntPredicate enough) {
        return roll(play, () -> needs(enough), new PartySight(play.encounter()).sees(who.figure()));
    }

    public Roll roll(Play play, IntPredicate enough) {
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

    public Card.Roller side(String verb, boolean opposing) {
        return new Card.Roller(who.id(), who.name() + " " + verb, base.words(), tally, opposing);
    }

    /** The card of an action that is this one roll. */
    public Card card(Action action, String title, List<Field> fields, List<String> facts, int levels) {
        List<Field> all = Lists.plus(fields, gmSection(List.of(MODIFIER)));
        return Card.roll(action, title, all, List.of(side("rolls", false)), chance(levels), facts);
    }

    /** As a scenario prints it. */
    public Values report() {
        List<Values> parts = tally.modifiers().stream()
                .map(part -> Values.of("reason", part.reason().label()).with("value", part.amount()))
                .toList();
        return Values.of("modifier", tally.total()).with("parts", parts);
    }
}

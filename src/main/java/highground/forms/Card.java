package highground.forms;

import highground.dice.Tally;
import highground.lists.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * An action laid out before it is taken. It is made anew whenever one of its fields changes.
 *
 * @param action with every choice that the ruleset made for the user filled in
 * @param sides the rolls, each with its reasons
 * @param chance of success, from 0 to 1, when dice decide
 * @param facts short lines: "4.5 m · near", "11 to 17 damage"
 * @param buttons the ways to take the action; each adds its values to it
 * @param refusal why it cannot be taken as it stands, or empty
 * @param ruling what the GM must say before a player may take it, as a question; or empty
 * @param asides what else may be done while the card is open
 * @param aim present if the action is aimed on the map
 */
@RecordBuilder
public record Card(
        Action action,
        String title,
        List<Field> fields,
        List<Roller> sides,
        OptionalDouble chance,
        List<String> facts,
        List<Answer> buttons,
        String refusal,
        String ruling,
        List<Offer> asides,
        Optional<Aim> aim)
        implements CardBuilder.With {

    /**
     * One party's roll.
     *
     * @param title "Ana attacks"
     * @param base what the sheet adds to the die: "Dexterity 3 + Combat 2"
     * @param opposing whether a high roll here is bad for whoever acts
     */
    public record Roller(String who, String title, String base, Tally tally, boolean opposing, List<Note> notes) {
        public Roller(String who, String title, String base, Tally tally, boolean opposing) {
            this(who, title, base, tally, opposing, List.of());
        }

        public Roller withoutBase() {
            return new Roller(who, title, "", tally, opposing, notes);
        }
    }

    /** A reason that is no number: "Advantage: prone". */
    public record Note(String text, boolean good) {}

    /**
     * A button.
     *
     * @param refusal why this answer cannot be given, or empty
     */
    public record Answer(String label, Values values, String refusal) {
        public Answer(String label) {
            this(label, Values.NONE, "");
        }

        public Answer(String label, String key, Object value) {
            this(label, Values.of(key, value), "");
        }
    }

    /** A card with fields and one button, and no roll. */
    public static Card form(Action action, String title, List<Field> fields, List<String> facts, String button) {
        return form(action, title, fields, facts, List.of(new Answer(button)));
    }

    public static Card form(Action action, String title, List<Field> fields, List<String> facts, List<Answer> buttons) {
        return new Card(
                action,
                title,
                fields,
                List.of(),
                OptionalDouble.empty(),
                facts,
                buttons,
                "",
                "",
                List.of(),
                Optional.empty());
    }

    public static Card roll(
            Action action,
            String title,
            List<Field> fields,
            List<Roller> sides,
            OptionalDouble chance,
            List<String> facts) {
        return form(action, title, fields, facts, "Roll").withSides(sides).withChance(chance);
    }

    public Card startingWith(String fact) {
        return withFacts(Lists.concat(List.of(fact), facts));
    }

    public Card aimed(Aim next) {
        return withAim(Optional.of(next));
    }
}

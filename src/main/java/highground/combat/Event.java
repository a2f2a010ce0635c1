package highground.combat;

import highground.combat.figure.Figure;
import highground.forms.Phrases;
import highground.geometry.Cell;
import highground.geometry.Template;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Something that happened: a line of the log, and what the screens animate.
 *
 * @param text one short sentence, fit for the TV: "Ana hits Goon 1"
 * @param detail its reasons, which give away nothing of an enemy's sheet or life; may be empty
 * @param secret what only the GM reads beside it; may be empty
 * @param about the ids of every figure that it names: who acted, then who was acted on
 * @param route the cells walked, for a move
 * @param flash a word or number to show over the last figure that it is about: "−12", "Miss"; may be empty
 * @param secretFlash what the GM sees in its place, unless it is empty
 * @param harm the life or health lost; it is the GM's to know where there is a secret flash
 * @param area what a cast covered
 * @param die the face that one of the party rolled for it, or 0
 */
@RecordBuilder
public record Event(
        Kind kind,
        String text,
        String detail,
        String secret,
        List<String> about,
        List<Cell> route,
        String flash,
        String secretFlash,
        int harm,
        Audience audience,
        Optional<Template> area,
        int die)
        implements EventBuilder.With {
    public enum Kind {
        MOVE,
        HIT,
        MISS,
        FALL,
        HEAL,
        ROLL,
        ACTION,
        /** A power or an item is used. What it does to each figure follows in events of their own. */
        CAST,
        TURN,
        DOOR,
        OVERRULE,
        EDIT
    }

    public enum Audience {
        EVERYONE,
        GM
    }

    public Event {
        about = List.copyOf(about);
        route = List.copyOf(route);
    }

    public static Event of(Kind kind, String text, Figure... about) {
        return new Event(
                kind,
                text,
                "",
                "",
                Stream.of(about).map(Figure::id).toList(),
                List.of(),
                "",
                "",
                0,
                Audience.EVERYONE,
                Optional.empty(),
                0);
    }

    /** Something that one figure does or suffers. The words follow its name: " stands up". */
    public static Event by(Figure who, Kind kind, String words) {
        return of(kind, who.name() + words, who);
    }

    public Event reworded(UnaryOperator<String> change) {
        return withText(change.apply(text)).withDetail(change.apply(detail)).withSecret(change.apply(secret));
    }

    /** Adds something from a figure's sheet: for all to read if it is in the party, else for the GM. */
    public Event withFact(Figure whose, String fact) {
        return whose.inParty() ? withDetail(Phrases.line(detail, fact)) : withSecret(Phrases.line(secret, fact));
    }

    public Event forGmUnless(boolean open) {
        return open ? this : forGm();
    }

    public Event forGm() {
        return withAudience(Audience.GM);
    }
}

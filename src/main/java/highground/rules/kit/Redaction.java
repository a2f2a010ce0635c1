package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.commands.HideFigures;
import highground.combat.figure.Figure;
import highground.forms.Values;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The fight as the players know it. */
public final class Redaction {
    /** Of a stranger's turn, these would tell where it came from or is going. */
    private static final Set<String> TRAVEL = Set.of("moved", "spent", "origin", "route");

    private Redaction() {}

    /** The function gives a figure as the players know it. */
    public static Encounter of(Encounter visible, UnaryOperator<Figure> known) {
        Encounter redacted =
                visible.withFigures(visible.figures().stream().map(known).toList());
        Fight fight = new Fight(Questions.known(redacted)).among(redacted);
        // While someone unseen acts, nobody has the turn (B21).
        Values turn = fight.holder()
                .flatMap(redacted::find)
                .map(holder -> holder.inParty() ? fight.turn() : fight.turn().keeping(key -> !TRAVEL.contains(key)))
                .orElse(Values.NONE);
        return redacted.withFight(fight.withTurn(turn).values());
    }

    /** Brings a hidden figure out, as when it strikes. */
    public static void reveal(Play play, String id) {
        new HideFigures(List.of(id), false).apply(play);
    }
}

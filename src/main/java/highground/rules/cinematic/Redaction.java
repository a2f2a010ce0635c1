package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.HouseRules;
import highground.forms.Action;
import highground.forms.Values;
import java.util.Set;
import java.util.stream.Collectors;

/** Rebuilds sheets, notes and the fight from what the players know. */
final class Redaction {
    private Redaction() {}

    static Encounter over(Encounter visible) {
        Set<String> seen = visible.figures().stream().map(Figure::id).collect(Collectors.toSet());
        boolean chances = HouseRules.showsChances(visible.house());
        Encounter veiled = visible.withFigures(visible.figures().stream()
                .map(figure -> Fighter.of(visible, figure))
                .map(fighter -> fighter.inParty() ? hero(fighter, seen) : stranger(fighter, seen, chances))
                .toList());
        return veiled.withFight(fight(veiled, seen).values());
    }

    private static Figure hero(Fighter fighter, Set<String> seen) {
        return fighter.with(
                fighter.notes().withHolder(holder(fighter, seen)).keepingEdges(edge -> seen.contains(edge.target())));
    }

    private static Figure stranger(Fighter fighter, Set<String> seen, boolean chances) {
        boolean defends = chances && !fighter.out();
        Glimpse glimpse = new Glimpse(
                fighter.health(),
                fighter.disarmed(),
                !defends ? Base.UNKNOWN : fighter.prefersParry() ? fighter.parry() : fighter.dodge(),
                fighter.dodge(),
                fighter.notice());
        Notes notes = Notes.NONE
                .withGlimpse(glimpse)
                .withGathered(fighter.notes().gathered())
                .withHolder(holder(fighter, seen));
        for (Status status : Status.values()) {
            notes = fighter.is(status) ? notes.with(status) : notes;
        }
        return fighter.with(notes).withSheet(Values.NONE);
    }

    private static String holder(Fighter fighter, Set<String> seen) {
        String holder = fighter.notes().holder();
        return seen.contains(holder) ? holder : "";
    }

    /** While someone unseen acts, nobody has the turn (B21). */
    private static Fight fight(Encounter veiled, Set<String> seen) {
        Fight truth = Fight.of(veiled);
        if (!truth.on()) {
            return Fight.NONE;
        }
        boolean fallSeen = seen.containsAll(truth.offer().texts(Action.TARGETS));
        Fight fight = truth.among(veiled)
                .withOffer(fallSeen ? truth.offer().without(Fight.THEN) : Values.NONE)
                .withoutTurn();
        // A stranger may have come out of the fog.
        return truth.turn()
                .filter(turn -> seen.contains(turn.who()))
                .map(turn -> fight.with(Fighter.of(veiled, turn.who()).inParty() ? turn : turn.with(Turn.Travel.NONE)))
                .orElse(fight);
    }
}

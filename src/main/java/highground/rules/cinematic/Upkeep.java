package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.combat.Position;
import highground.combat.Side;
import highground.forms.Action;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the fight and the figures' notes true after any command, the shared ones included. */
final class Upkeep {
    private Upkeep() {}

    static void settle(Play play, Encounter before) {
        for (Figure figure : play.encounter().figures()) {
            settle(play, Fighter.of(play.encounter(), figure));
        }
        Fight fight = Fight.of(play);
        if (!fight.on()) {
            return;
        }
        Fight earlier = Fight.of(before);
        if (earlier.on()) {
            fight = withNewcomers(fight, before, play.encounter());
        }

        while (fight.offer().texts(Action.TARGETS).stream()
                .anyMatch(id -> play.encounter().find(id).isEmpty())) {
            fight = fight.withNextOffer();
        }
        fight.among(play.encounter()).ranked(play.encounter()).save(play);
        keepTurn(play);
    }

    /** The turn passes on when its holder falls, leaves the fight or is taken off the map. */
    private static void keepTurn(Play play) {
        Fight fight = Fight.of(play);
        Optional<Turn> held =
                fight.turn().filter(turn -> play.encounter().find(turn.who()).isPresent());
        if (held.isPresent()) {
            String id = held.get().who();
            if (fight.has(id) && !Fighter.of(play, id).out()) {
                return;
            }
            if (held.get().has(Turn.Deed.BEGUN)) {
                Turns.finish(play, id);
            }
        }
        Turns.passOn(play);
    }

    /** Whoever is added or takes a side joins; whoever turns neutral leaves (B7). */
    private static Fight withNewcomers(Fight fight, Encounter before, Encounter now) {
        Set<String> partisans = before.figures().stream()
                .filter(figure -> !figure.side().equals(Side.NEUTRAL))
                .map(Figure::id)
                .collect(Collectors.toSet());
        Fight next = fight;
        for (Figure figure : now.figures()) {
            boolean partisan = !figure.side().equals(Side.NEUTRAL);
            if (partisan != partisans.contains(figure.id())) {
                next = partisan ? next.joinedBy(figure.id()) : next.leftBy(figure.id());
            }
        }
        return next;
    }

    private static void settle(Play play, Fighter fighter) {
        Encounter encounter = play.encounter();
        Notes notes = fighter.notes()
                .keepingEdges(edge -> encounter.find(edge.target()).isPresent());
        if (!notes.holder().isEmpty() && !stillHeld(encounter, fighter)) {
            notes = notes.without(Status.HELD);
            play.tell(Event.of(Event.Kind.ACTION, fighter.name() + " is no longer held", fighter.figure()));
        }
        if (notes.progress().isPresent()
                && (fighter.out() || !Fight.of(encounter).has(fighter.id()))) {
            notes = notes.withoutProgress();
        }
        Figure next = fighter.with(notes);
        if (!next.equals(fighter.figure())) {
            play.set(next);
        }
    }

    private static boolean stillHeld(Encounter encounter, Fighter held) {
        int reach = held.house().arsenal().all().stream()
                .filter(maneuver -> maneuver.effect() == Maneuver.Effect.GRAPPLE)
                .mapToInt(Maneuver::reach)
                .max()
                .orElse(1);
        return encounter
                .find(held.notes().holder())
                .filter(holder -> !Fighter.of(encounter, holder).out())
                .filter(holder -> new Position(encounter.arena(), holder, held.figure())
                        .outOfReach(reach)
                        .isEmpty())
                .isPresent();
    }
}

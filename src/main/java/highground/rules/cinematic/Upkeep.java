package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.rules.cinematic.attack.Maneuver;
import highground.rules.kit.Fight;

/** Keeps a figure's notes true after any command, the shared ones included. */
final class Upkeep {
    private Upkeep() {}

    static void tidy(Play play, Fighter fighter) {
        Encounter encounter = play.encounter();
        FigureState state = fighter.state()
                .keepingBonuses(bonus -> encounter.find(bonus.target()).isPresent());
        if (!state.holder().isEmpty() && !stillHeld(encounter, fighter)) {
            state = state.without(Status.HELD);
            play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " is no longer held"));
        }
        if (state.progress().isPresent()
                && (fighter.out() || !Fight.of(encounter).has(fighter.id()))) {
            state = state.withoutProgress();
        }
        Figure next = fighter.with(state);
        if (!next.equals(fighter.figure())) {
            play.set(next);
        }
    }

    private static boolean stillHeld(Encounter encounter, Fighter held) {
        int reach = held.arsenal().all().stream()
                .filter(maneuver -> maneuver.effect() == Maneuver.Effect.GRAPPLE)
                .mapToInt(Maneuver::reach)
                .max()
                .orElse(1);
        return encounter
                .find(held.state().holder())
                .filter(holder -> !Fighter.of(encounter, holder).out())
                .filter(holder -> encounter
                        .position(holder, held.figure())
                        .outOfReach(reach)
                        .isEmpty())
                .isPresent();
    }
}

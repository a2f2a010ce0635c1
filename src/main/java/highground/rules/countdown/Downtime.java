package highground.rules.countdown;

import highground.combat.figure.Figure;
import highground.rules.kit.Pools;

/** What becomes of a character between encounters. */
final class Downtime {
    private Downtime() {}

    static Figure carried(Fighter fighter) {
        return Fighter.of(fighter.with(Participation.NONE))
                .with(fighter.body() == Body.KNOCKED_DOWN ? Body.UP : fighter.body());
    }

    static Figure rested(Fighter fighter) {
        return fighter.dead()
                ? fighter.figure()
                : Pools.full(
                        Fighter.of(Fighter.of(carried(fighter)).with(Body.UP)).withWounds(0));
    }
}

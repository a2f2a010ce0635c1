package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.Allowance;
import highground.combat.seen.PartySight;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.List;
import java.util.Optional;

/** Movement, which is measured, and limited only by a sheet that says so (V3). */
final class Moves {
    private Moves() {}

    static void checkMayMove(Encounter encounter, Fighter fighter) {
        fighter.checkAble();
        if (isCounted(encounter, fighter)) {
            Rounds.checkTurn(Fight.of(encounter), fighter);
        }
    }

    /** A victim moves freely until the ambush is sprung, since a refusal would give it away. */
    private static boolean isCounted(Encounter encounter, Fighter fighter) {
        Fight fight = Fight.of(encounter);
        return fighter.fighting()
                && (fight.isUp(fighter.id())
                        || !fight.isUnsprung(id -> new PartySight(encounter).sees(encounter.figure(id))));
    }

    static Allowance allowance(Encounter encounter, Fighter fighter) {
        Optional<String> refusal = Refusal.of(() -> checkMayMove(encounter, fighter));
        if (refusal.isPresent()) {
            return Allowance.none(refusal.get());
        }
        Meters used = fighter.part().moved();
        if (!fighter.sheet().limitsMovement() || !isCounted(encounter, fighter)) {
            return Allowance.unlimited(used);
        }
        Meters total = fighter.sheet().meters();
        return new Allowance(
                true,
                List.of(new Allowance.Gait("walk", "Move", "free", total, total.minus(used))),
                used,
                fighter.name() + " moves at most " + encounter.unit().show(total) + " a turn.");
    }

    static void moved(Play play, Fighter fighter, Route route) {
        if (fighter.fighting()) {
            play.set(
                    fighter.with(fighter.part().withMoved(fighter.part().moved().plus(route.cost()))));
            Fight.change(play, fight -> fight.withBegun(true));
        }
    }

    static Encounter onTurnOf(Encounter encounter, Fighter fighter) {
        Fight fight = Fight.of(encounter);
        if (!fighter.fighting() || fight.isUp(fighter.id())) {
            return encounter;
        }
        return fight.inRound(Math.max(1, fight.round()))
                .withTurn(fighter.id())
                .into(encounter.with(fighter.with(fighter.part().refilled())));
    }
}

package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.Allowance;
import highground.geometry.Meters;
import highground.movement.Route;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.turn.Turn.Flag;
import highground.rules.kit.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Walking, running, sprinting and crawling (C13 to C17). */
public final class Gaits {
    private static final int CRAWL = 4;

    private Gaits() {}

    public static Allowance allowance(Encounter encounter, Fighter fighter) {
        Optional<String> idle = Turns.whyIdle(encounter, fighter.figure());
        if (idle.isPresent()) {
            return Allowance.none(idle.get());
        }
        if (fighter.is(Status.HELD)) {
            return Allowance.none(fighter.name() + " is held, and must break free first.");
        }
        // A stranger's reach would tell the players its Dexterity.
        return Turn.of(encounter, fighter.id())
                .filter(_ -> !fighter.isRedacted())
                .map(turn -> allowance(fighter, turn))
                .orElse(Allowance.unlimited(Meters.ZERO));
    }

    private static Allowance allowance(Fighter fighter, Turn turn) {
        String name = fighter.name();
        boolean down = fighter.is(Status.KNOCKED_DOWN);
        boolean canAct = turn.actionsLeft(fighter) > 0;
        String slowest = down ? "Crawl" : "Walk";
        List<Allowance.Gait> gaits = new ArrayList<>();
        String why;
        if (turn.has(Flag.ROSE)) {
            if (!turn.has(Flag.WALKED_ON) && !canAct) {
                return Allowance.none("Moving after getting up takes an action, and " + name + " has none left.");
            }
            gaits.add(gait(fighter, turn, "walk", slowest, turn.has(Flag.WALKED_ON) ? "paid" : "1 action", 1));
            why = "after getting up, " + name + " can only walk";
        } else {
            gaits.add(gait(fighter, turn, "walk", slowest, "free", 1));
            why = turn.has(Flag.DEFENDING)
                    ? "Full Defense allows only a walk"
                    : name + " has no action left to run with";
            if (canAct || turn.has(Flag.RAN)) {
                gaits.add(gait(fighter, turn, "run", down ? "Fast crawl" : "Run", "1 action", 2));
                why = "a sprint takes the whole turn, and " + name + " has already acted";
                if (turn.plan().used() == (turn.has(Flag.RAN) ? 1 : 0)) {
                    gaits.add(gait(fighter, turn, "sprint", down ? "Scramble" : "Sprint", "whole turn, defense −2", 3));
                    why = name + (down ? " crawls" : " sprints") + " at most "
                            + fighter.unit().show(gaits.getLast().total()) + " a turn";
                }
            }
        }
        return new Allowance(true, gaits, onGround(fighter, turn.travel().spent()), "Too far: " + why + ".");
    }

    private static Allowance.Gait gait(Fighter fighter, Turn turn, String id, String label, String price, int walks) {
        Meters total = fighter.sheet().walk().times(walks);
        return new Allowance.Gait(
                id,
                label,
                price,
                onGround(fighter, total),
                onGround(fighter, total.minus(turn.travel().spent())));
    }

    /** How far so much of the allowance goes. */
    private static Meters onGround(Fighter fighter, Meters allowance) {
        return fighter.is(Status.KNOCKED_DOWN) ? new Meters(Math.floorDiv(allowance.ticks(), CRAWL)) : allowance;
    }

    public static void moved(Play play, Fighter fighter, Route route) {
        Optional<Turn> before = Turn.of(play.encounter(), fighter.id());
        if (before.isEmpty()) {
            return;
        }
        Turn turn = before.get();
        Turn.Travel travel = turn.travel();
        Meters spent = travel.spent().plus(route.cost().times(fighter.is(Status.KNOCKED_DOWN) ? CRAWL : 1));
        Meters walk = fighter.isRedacted() ? Meters.ENDLESS : fighter.sheet().walk();
        Flag paidBy = turn.has(Flag.ROSE) ? Flag.WALKED_ON : Flag.RAN;
        boolean pays = !turn.has(paidBy) && (turn.has(Flag.ROSE) || !spent.atMost(walk));
        ActionBudget.spend(play, fighter.id(), pays ? 1 : 0, false);
        Turn.Travel next = new Turn.Travel(
                travel.moved().plus(route.cost()),
                spent,
                travel.origin().or(() -> Optional.of(route.cells().getFirst())));
        Turn.change(play, fighter.id(), now -> (pays ? now.with(paidBy) : now).with(next));
        if (!spent.atMost(walk.times(2))) {
            Turn.change(play, fighter.id(), now -> now.with(Flag.SPRINTED));
            Fighter.note(play, fighter.id(), state -> state.with(Status.SPRINTED));
        }
    }
}

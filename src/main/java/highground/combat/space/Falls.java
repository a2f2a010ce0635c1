package highground.combat.space;

import highground.board.Floors;
import highground.board.Terrain;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Meters;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where whoever loses the ground comes down (B19). What a fall does to them is their game's to say. */
public final class Falls {
    private static final String LIFT_OUT = "lift-out";

    public static final ActionKind LIFTING_OUT = ActionKind.of(LIFT_OUT, Falls::liftOut)
            .atAnyTime()
            .withSheet((_, figure) -> Offer.gm("Lift out", "mdi2l-ladder", "to the nearest free cell")
                    .when(figure.hasFallen()));

    private Falls() {}

    /** The figure as it ends up when it drops from that height in its column. */
    static Figure landing(Encounter encounter, Figure figure, Meters from) {
        Floors floors = encounter.floors();
        Optional<Cell> surface = floors.under(figure.at(), figure.size(), from);
        Figure down = figure.withAt(surface.orElse(figure.at())).withElevation(Elevation.ON_FOOT);
        if (surface.isEmpty() || standsOnly(floors, down, Terrain::isHole)) {
            return down.withElevation(Elevation.FALLEN).withPosture(Posture.OUT);
        }
        Predicate<Figure> free = there -> encounter.inTheWayOf(there).isEmpty();
        if (encounter.arena().steps(down.size()).fits(down.at()) && free.test(down)) {
            return down;
        }
        // Never back onto the ledge that it fell from.
        Meters highest =
                encounter.arena().height(down).plus(encounter.arena().rules().step());
        return FreeCells.around(encounter, down.size(), down.at()).stream()
                .map(down::withAt)
                .filter(free)
                .filter(there -> encounter.arena().height(there).atMost(highest))
                .findFirst()
                .orElse(down);
    }

    private static boolean standsOnly(Floors floors, Figure figure, Predicate<Terrain> on) {
        return figure.block().within(floors.block()).cells().stream()
                .allMatch(cell ->
                        on.test(floors.tile(cell.on(figure.at().floor())).terrain()));
    }

    /** Puts the figure where it came down from that height, and tells its game. */
    static void land(Play play, Figure landed, Meters from) {
        play.set(landed);
        Meters fall = from.minus(play.encounter().arena().height(landed));
        if (landed.hasFallen()) {
            boolean pit = play.encounter().floors().tile(landed.at()).terrain() == Terrain.PIT;
            play.tell(Event.by(landed, Event.Kind.FALL, pit ? " falls into the pit" : " falls into the depths")
                    .withDetail("Out of the fight until the " + play.encounter().gmTitle() + " lifts them out")
                    .withFlash("Fallen"));
        } else if (fall.ticks() > 0) {
            play.encounter().rules().fell(play, landed, fall);
        }
    }

    /** After any command, nobody is left in the air who cannot stay there, nor in the air over the wrong floor. */
    public static void settle(Play play) {
        for (Figure figure : play.encounter().figures()) {
            Arena arena = play.encounter().arena();
            if (figure.hasFallen()
                    || !arena.floors().contains(figure.at())
                    || !(figure.isAloft() || isOnAir(arena.floors(), figure))) {
                continue;
            }
            Meters height = Collections.max(List.of(arena.height(figure), arena.ground(figure)));
            if (figure.canFlyNow()) {
                Cell beneath = arena.floors()
                        .under(figure.at(), figure.size(), height)
                        .orElseGet(() -> figure.at().on(arena.floors().upward().getFirst()));
                Figure next =
                        Flight.landedIfLevel(arena, figure.withAt(beneath).withElevation(Elevation.flyingAt(height)));
                if (!next.equals(figure)) {
                    play.set(next);
                }
            } else {
                land(play, landing(play.encounter(), figure, height), height);
            }
        }
    }

    private static boolean isOnAir(Floors floors, Figure figure) {
        return floors.tile(figure.at()).terrain() == Terrain.AIR && standsOnly(floors, figure, Terrain.AIR::equals);
    }

    private static void liftOut(Play play, Action action) {
        Figure figure = play.figure(action.who());
        Refusal.unless(figure.hasFallen(), figure.name() + " has not fallen.");
        Figure lifted = FreeCells.placed(play.encounter(), figure, figure.at());
        play.set(lifted);
        play.overrule("lifts " + figure.name() + " out", lifted);
    }
}

package highground.rules.cinematic;

import highground.combat.Blast;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Position;
import highground.combat.Seeing;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Template;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where a power or an item is pointed, and whom it reaches there (C35).
 *
 * @param at absent until it has been aimed
 * @param obstacle why it cannot go there, or empty
 */
record Aiming(Optional<Cell> at, Optional<Template> area, List<Fighter> reached, String obstacle) {
    static final Aiming NONE = new Aiming(Optional.empty(), Optional.empty(), List.of(), "");

    static Aiming of(Encounter encounter, Fighter caster, Impact impact, Values values) {
        if (!impact.aimed()) {
            return NONE;
        }
        Optional<Figure> named = Optional.of(values.text(Action.TARGET, ""))
                .filter(id -> !id.isEmpty())
                .map(encounter::figure);
        Figure own = caster.figure();
        Optional<Cell> at = cell(values)
                .or(() -> named.map(figure -> figure.block()
                        .nearest(own.block().center().cell())
                        .on(figure.at().floor())))
                .or(() -> Optional.of(own.block().center().cell().on(own.at().floor()))
                        .filter(_ -> startsOnCaster(impact)));
        if (at.isEmpty()) {
            return blocked(
                    at,
                    Optional.empty(),
                    impact.area().isPresent() ? "Aim it first: drag on the map." : "Aim it first: tap a figure.");
        }
        if (!encounter.floors().contains(at.get())) {
            return blocked(Optional.empty(), Optional.empty(), "That is off the map.");
        }
        return impact.area().isPresent()
                ? over(encounter, own, impact, at.get())
                : on(encounter, own, impact, at.get(), named.or(() -> standing(encounter, at.get())));
    }

    private static Optional<Cell> cell(Values values) {
        Optional<Cell> at = Cell.of(values.numbers(Action.AT));
        Refusal.unless(!values.has(Action.AT) || at.isPresent(), "“at” must be a cell, as [x, y] or [x, y, floor].");
        return at;
    }

    /** A potion is for whoever holds it, and a circle without a range lies round them, until they say otherwise. */
    private static boolean startsOnCaster(Impact impact) {
        boolean touch = impact.range().ticks() == 0;
        return impact.area().isPresent()
                ? touch && !impact.directed()
                : !impact.harms() && (touch || impact.heal() > 0);
    }

    /** Whoever is up comes before anyone who lies on the same cell. */
    private static Optional<Figure> standing(Encounter encounter, Cell cell) {
        return encounter.figures().stream()
                .filter(figure -> figure.covers(cell))
                .min(Comparator.comparing(Figure::posture));
    }

    private static Aiming blocked(Optional<Cell> at, Optional<Template> area, String obstacle) {
        return new Aiming(at, area, List.of(), obstacle);
    }

    private static Aiming on(Encounter encounter, Figure caster, Impact impact, Cell at, Optional<Figure> target) {
        if (target.isEmpty()) {
            return blocked(Optional.of(at), Optional.empty(), "Nobody is there.");
        }
        Fighter fighter = Fighter.of(encounter, target.get());
        String obstacle = fighter.is(Status.DEAD) && impact.changesFigures()
                ? fighter.whyOut()
                : new Seeing(encounter).makesOut(caster, target.get())
                        ? tooFar(encounter, caster, impact, target.get())
                        : caster.name() + " cannot see " + fighter.name() + " in the dark.";
        return new Aiming(
                Optional.of(at), Optional.empty(), obstacle.isEmpty() ? List.of(fighter) : List.of(), obstacle);
    }

    private static Aiming over(Encounter encounter, Figure caster, Impact impact, Cell at) {
        if (impact.directed() && caster.block().contains(at)) {
            return blocked(Optional.of(at), Optional.empty(), "Point it away from " + caster.name() + ".");
        }
        Template area = Blast.aimed(encounter.arena(), caster, impact.area().orElseThrow(), impact.length(), at);
        String obstacle = impact.directed() ? "" : tooFar(encounter, caster, impact, Blast.someoneAt(at));
        if (!obstacle.isEmpty()) {
            return blocked(Optional.of(at), Optional.of(area), obstacle);
        }
        List<Fighter> reached = encounter.figures().stream()
                .filter(new Blast(encounter.arena(), caster, area, at)::reaches)
                .map(figure -> Fighter.of(encounter, figure))
                .filter(fighter -> !fighter.is(Status.DEAD))
                .toList();
        return new Aiming(Optional.of(at), Optional.of(area), reached, "");
    }

    /** Why the range does not get there, or empty. */
    private static String tooFar(Encounter encounter, Figure caster, Impact impact, Figure target) {
        Position position = new Position(encounter.arena(), caster, target);
        if (position.together()) {
            return "";
        }
        // No range is shorter than an arm.
        Optional<String> untouched = position.outOfReach(1);
        if (untouched.isPresent() && !position.range().atMost(impact.range())) {
            return impact.range().ticks() == 0
                    ? untouched.get()
                    : "Out of range: " + position.range() + ", and it reaches " + impact.range() + ".";
        }
        return position.inSight() ? "" : caster.name() + " has no line of sight there.";
    }
}

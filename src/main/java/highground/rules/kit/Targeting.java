package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.seen.Visibility;
import highground.combat.space.AreaEffect;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.forms.Aim;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Template;
import highground.geometry.Unit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How far a power reaches, and the area that it covers (C35).
 *
 * @param range zero for a touch
 * @param length the area's radius or length
 */
public record Targeting(Meters range, Optional<Template.Shape> area, Meters length) {
    private static final int NEARBY = 6;

    /**
     * Where a power is pointed, and whom it reaches there.
     *
     * @param at absent until it has been aimed
     * @param obstacle why it cannot go there, or empty
     */
    public record Aimed(Optional<Cell> at, Optional<Template> area, List<Figure> reached, String obstacle) {
        public static final Aimed NONE = new Aimed(Optional.empty(), Optional.empty(), List.of(), "");

        public Aimed blocked(String reason) {
            return new Aimed(at, area, List.of(), reason);
        }
    }

    /** A cone and a line start at the caster, so only their direction is chosen. */
    public boolean directed() {
        return area.filter(Template.Shape::isDirected).isPresent();
    }

    /** "3 m circle within 20 m". */
    public String words(Unit unit) {
        String shape =
                area.map(each -> unit.show(length) + " " + Names.of(each)).orElse("");
        return directed()
                ? shape
                : (shape + (range.ticks() == 0 ? " by touch" : " within " + unit.show(range))).strip();
    }

    /**
     * Reads the action's target or cell.
     *
     * @param helps whether it is for the caster until it is aimed elsewhere, as a potion is
     */
    public Aimed aim(Encounter encounter, Figure caster, Values values, boolean helps) {
        Optional<Figure> named = Optional.of(values.text(Action.TARGET, ""))
                .filter(id -> !id.isEmpty())
                .map(encounter::figure);
        Cell own = caster.block().center().cell().on(caster.at().floor());
        Optional<Cell> given = Cell.of(values.numbers(Action.AT));
        Refusal.unless(!values.has(Action.AT) || given.isPresent(), "“at” must be a cell, as [x, y] or [x, y, floor].");
        Optional<Cell> at = given.or(() -> named.map(
                        figure -> figure.block().nearest(own).on(figure.at().floor())))
                .or(() -> Optional.of(own).filter(_ -> area.isPresent() ? range.ticks() == 0 && !directed() : helps));
        if (at.isEmpty()) {
            return Aimed.NONE.blocked(
                    area.isPresent() ? "Aim it first: drag on the map." : "Aim it first: tap a figure.");
        }
        if (!encounter.floors().contains(at.get())) {
            return Aimed.NONE.blocked("That is off the map.");
        }
        return area.isPresent()
                ? over(encounter, caster, at.get())
                : on(encounter, caster, at.get(), named.or(() -> standing(encounter, at.get())));
    }

    /** Whoever is up comes before anyone who lies on the same cell. */
    private static Optional<Figure> standing(Encounter encounter, Cell cell) {
        return encounter.figures().stream()
                .filter(figure -> figure.covers(cell))
                .min(Comparator.comparing(Figure::posture));
    }

    private Aimed on(Encounter encounter, Figure caster, Cell at, Optional<Figure> target) {
        Aimed aimed =
                new Aimed(Optional.of(at), Optional.empty(), target.stream().toList(), "");
        String obstacle = target.map(figure -> new Visibility(encounter).hasLightToSee(caster, figure)
                        ? whyTooFar(encounter, caster, figure)
                        : caster.name() + " cannot see " + figure.name() + " in the dark.")
                .orElse("Nobody is there.");
        return obstacle.isEmpty() ? aimed : aimed.blocked(obstacle);
    }

    private Aimed over(Encounter encounter, Figure caster, Cell at) {
        if (directed() && caster.block().contains(at)) {
            return new Aimed(Optional.of(at), Optional.empty(), List.of(), "Point it away from " + caster.name() + ".");
        }
        Template template = AreaEffect.aimed(encounter.arena(), caster, area.orElseThrow(), length, at);
        String obstacle = directed() ? "" : whyTooFar(encounter, caster, AreaEffect.someoneAt(at));
        AreaEffect areaEffect = new AreaEffect(encounter.arena(), caster, template, at);
        List<Figure> reached = obstacle.isEmpty()
                ? encounter.figures().stream()
                        .filter(figure ->
                                areaEffect.reaches(figure) && !encounter.rules().isDead(figure))
                        .toList()
                : List.of();
        return new Aimed(Optional.of(at), Optional.of(template), reached, obstacle);
    }

    /** Empty if the range gets there. No range is shorter than an arm. */
    private String whyTooFar(Encounter encounter, Figure caster, Figure target) {
        Position position = encounter.position(caster, target);
        if (position.together()) {
            return "";
        }
        Optional<String> untouched = position.outOfReach(1);
        Meters away = Game.of(encounter).range(position);
        if (untouched.isPresent() && !away.atMost(range)) {
            return range.ticks() == 0
                    ? untouched.get()
                    : "Out of range: " + encounter.unit().show(away) + ", and it reaches "
                            + encounter.unit().show(range) + ".";
        }
        return position.inSight() ? "" : caster.name() + " has no line of sight there.";
    }

    /** For the card, with those whom it is likely meant for: the nearest, and any just too far to tell by eye. */
    public Aim view(Encounter encounter, Figure caster, Aimed aimed, List<Aim.Covered> covered, boolean harms) {
        Function<Figure, Meters> away =
                figure -> encounter.position(caster, figure).range();
        List<String> nearby = encounter.figures().stream()
                .filter(figure -> figure.opposes(caster) == harms && !figure.isOut())
                .filter(figure -> away.apply(figure).atMost(range.plus(length).times(1.25)))
                .sorted(Comparator.comparing(away))
                .limit(NEARBY)
                .map(Figure::id)
                .toList();
        return new Aim(directed() ? Meters.ZERO : range, aimed.at(), aimed.area(), aimed.obstacle(), covered, nearby);
    }

    /** A line for each fate that some of those covered would share. */
    public static List<String> outcomes(Encounter encounter, List<Aim.Covered> covered) {
        return covered.stream()
                .collect(Collectors.groupingBy(
                        each -> each.words() + (each.lot() == Aim.Lot.FRIEND_HARMED ? " (not an enemy)" : ""),
                        LinkedHashMap::new,
                        Collectors.mapping(each -> encounter.figure(each.id()).name(), Collectors.toList())))
                .entrySet()
                .stream()
                .map(alike -> Phrases.list(alike.getValue(), NEARBY) + ": " + alike.getKey())
                .toList();
    }
}

package highground.table.views;

import highground.board.Floor;
import highground.board.Floors;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.view.Viewer;
import highground.view.map.FloorView;
import highground.view.map.FogView;
import highground.view.map.TokenLevel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a screen that shows one floor shows of the others, and of those on them. */
public final class FloorViews {
    private static final Meters WELL_BELOW = Meters.of(1.5);
    private static final Point LIFTED = new Point(0, -0.12);

    private final Encounter encounter;
    private final Floors floors;
    private final int shown;
    private final List<Figure> plain;
    private final List<Figure> watchers;

    FloorViews(Encounter encounter, int shown, Optional<String> turn) {
        this.encounter = encounter;
        this.shown = shown;
        floors = encounter.floors();
        plain = encounter.figures().stream()
                .filter(figure -> isPlain(floors, shown, figure))
                .toList();
        watchers = plain.stream()
                .filter(figure -> !figure.isOut() && (figure.inParty() || turn.equals(Optional.of(figure.id()))))
                .toList();
    }

    /** Where a screen starts: with whoever acts, else with the party, else on floor 0. */
    public static int usual(Encounter seen) {
        return seen.acting()
                .or(() -> seen.figures().stream().filter(Figure::inParty).min(Comparator.comparing(Figure::isOut)))
                .map(seen.arena()::viewOf)
                .orElse(0);
    }

    /** Whether a floor has been seen, or known stairs lead to it, or someone known stands on it. */
    public static boolean mayShow(Encounter seen, int floor) {
        Floors floors = seen.floors();
        return floors.has(floor)
                && (floors.get(floor).isExplored()
                        || floors.links().stream()
                                .anyMatch(link -> link.from().floor() == floor
                                        || link.to().floor() == floor)
                        || seen.figures().stream()
                                .anyMatch(figure -> figure.at().floor() == floor));
    }

    /** Whether a figure is on the shown floor, or in view through its air. */
    public static boolean isPlain(Floors floors, int shown, Figure figure) {
        return shows(floors, shown, figure.at());
    }

    static boolean shows(Floors floors, int shown, Cell place) {
        return place.floor() == shown
                || floors.seenFrom(shown, place.floor(), place).floor() == place.floor();
    }

    /** Someone on another floor shows while a hero on this one, or whoever acts here, has them in sight. */
    boolean shows(Figure figure) {
        return isPlain(floors, shown, figure)
                || (!figure.isOut()
                        && watchers.stream()
                                .anyMatch(watcher ->
                                        encounter.position(watcher, figure).inSight()));
    }

    TokenLevel perch(Figure figure) {
        Arena arena = encounter.arena();
        String altitude = figure.isAloft() ? arena.unit().show(arena.altitude(figure)) : "";
        if (isPlain(floors, shown, figure)) {
            boolean below = figure.at().floor() != shown
                    && arena.height(figure)
                            .plus(WELL_BELOW)
                            .atMost(floors.get(shown).base());
            return new TokenLevel(
                    below ? TokenLevel.Level.BELOW : TokenLevel.Level.HERE,
                    altitude,
                    figure.isAloft() ? LIFTED : TokenLevel.HERE.shift());
        }
        boolean above = floors.above(shown).contains(figure.at().floor());
        double aside =
                plain.stream().anyMatch(other -> other.block().overlaps(figure.block())) ? figure.size() * 0.48 : 0;
        return new TokenLevel(
                above ? TokenLevel.Level.ABOVE : TokenLevel.Level.UNDER,
                above
                        ? arena.unit()
                                .show(arena.height(figure)
                                        .minus(floors.get(shown).base()))
                        : altitude,
                new Point(aside, above ? -aside : aside));
    }

    FloorView view(Viewer viewer, Optional<String> turn, IntFunction<Optional<FogView>> fogs) {
        if (encounter.arena().isFlat()) {
            return FloorView.ONLY;
        }
        List<FloorView.Entry> entries = floors.upward().reversed().stream()
                .filter(floor -> floors.get(floor).isExplored())
                .map(floor -> entry(floor, turn))
                .toList();
        return new FloorView(
                shown,
                entries.size() > 1 || (entries.size() == 1 && entries.getFirst().floor() != shown)
                        ? entries
                        : List.of(),
                below(viewer, fogs),
                ways(viewer),
                overhead(),
                above());
    }

    private Optional<FloorView.Above> above() {
        List<Floor> known = floors.above(shown).stream()
                .map(floors::get)
                .filter(Floor::isExplored)
                .toList();
        Block roof = overhead().block();
        return roof.isEmpty()
                ? Optional.empty()
                : Optional.of(new FloorView.Above(
                        new Point(roof.center().x(), roof.y()),
                        "↑ "
                                + (known.size() == 1
                                        ? known.getFirst().name() + ", at "
                                        : known.size() + " floors above, to ")
                                + encounter
                                        .unit()
                                        .show(known.getLast()
                                                .base()
                                                .minus(floors.get(shown).base()))));
    }

    private FloorView.Entry entry(int floor, Optional<String> turn) {
        Predicate<Figure> acts = figure -> turn.equals(Optional.of(figure.id()));
        List<Figure> there = encounter.figures().stream()
                .filter(figure -> !figure.isOut() || figure.inParty())
                .filter(figure -> encounter.arena().viewOf(figure) == floor)
                .sorted(Comparator.comparing((Figure figure) -> !acts.test(figure))
                        .thenComparing(figure -> !figure.inParty()))
                .toList();
        return new FloorView.Entry(
                floor,
                floors.get(floor).name(),
                there.stream().map(figure -> Views.portrait(figure.profile())).toList(),
                there.stream().anyMatch(acts));
    }

    /** As far down as there is air to look through. The GM always gets the next one, to draw over. */
    private List<FloorView.Lower> below(Viewer viewer, IntFunction<Optional<FogView>> fogs) {
        List<FloorView.Lower> below = new ArrayList<>();
        CellSet through = floors.get(shown).board().summary().air();
        for (int number : floors.below(shown)) {
            Floor floor = floors.get(number);
            if (floor.isExplored() && (!through.isEmpty() || (viewer == Viewer.GM && below.isEmpty()))) {
                below.add(new FloorView.Lower(
                        number,
                        floor.layout(),
                        fogs.apply(number),
                        FogViews.light(encounter, number),
                        floors.get(shown).base().minus(floor.base())));
                through = through.within(floor.board().summary().air());
            }
        }
        return below;
    }

    private List<FloorView.Way> ways(Viewer viewer) {
        return floors.links().stream()
                .flatMap(link -> Stream.of(link, link.reversed()))
                .filter(link -> shows(floors, shown, link.from())
                        && (viewer == Viewer.GM || encounter.fog().shows(link.from())))
                .map(link -> new FloorView.Way(
                        link.from().flat(),
                        link.to().flat(),
                        link.kind(),
                        !floors.height(link.to()).atMost(floors.height(link.from()))))
                .toList();
    }

    /** A floor without air has no edge to show. */
    private CellSet overhead() {
        return floors.above(shown).stream()
                .map(floors::get)
                .filter(Floor::isExplored)
                .findFirst()
                .filter(floor -> !floor.board().summary().air().isEmpty())
                .map(floor -> floor.certain()
                        .orElseGet(() -> CellSet.of(floors.block()))
                        .minus(floor.board().summary().air()))
                .orElse(CellSet.NONE);
    }
}

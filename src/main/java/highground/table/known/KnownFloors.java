package highground.table.known;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Link;
import highground.board.Material;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.seen.Fog;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The floors as the players know them. One on which they have seen no surface keeps its number, so that their cells mean
 * the same as the GM's, but has no name, no ground and no picture; and if no later one is known, it is not there at all.
 */
final class KnownFloors {
    private final Map<Integer, KnownMap> maps = new HashMap<>();
    private @Nullable Arena standIn;
    private @Nullable Arena last;

    /** The same object for as long as nothing in it changes. */
    Arena arena(Encounter truth, List<Figure> seen) {
        if (truth.arena().isFlat()) {
            return explored(truth, 0);
        }
        Floors floors = truth.floors();
        List<Link> links = floors.links().stream()
                .filter(link -> truth.fog().shows(link.from()) || truth.fog().shows(link.to()))
                .toList();
        Set<Integer> placed = Stream.concat(
                        links.stream().flatMap(link -> Stream.of(link.from(), link.to())),
                        seen.stream().map(Figure::at))
                .map(Cell::floor)
                .collect(Collectors.toSet());
        int count = 1
                + IntStream.range(0, floors.count())
                        .filter(floor -> placed.contains(floor) || isExplored(truth, floor))
                        .max()
                        .orElse(0);
        List<Arena> each = new ArrayList<>();
        List<Floor> known = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            Floor floor = floors.get(number);
            if (isExplored(truth, number)) {
                each.add(explored(truth, number));
                Optional<CellSet> certain = Optional.of(truth.fog().part(number).explored())
                        .filter(_ -> count > 1 && truth.fog().mode() != Fog.Mode.NONE);
                known.add(new Floor(
                        count > 1 ? floor.name() : Floor.GROUND,
                        floor.base(),
                        each.getLast().layout(),
                        certain));
            } else {
                each.add(standIn(truth));
                known.add(new Floor(
                        "",
                        placed.contains(number) ? floor.base() : Meters.ZERO,
                        each.getLast().layout(),
                        Optional.of(CellSet.NONE)));
            }
        }
        Floors next = new Floors(known, links);
        if (last == null || !last.floors().equals(next) || !last.house().equals(truth.house())) {
            last = Arena.stacked(next, each);
        }
        return last;
    }

    private static boolean isExplored(Encounter truth, int floor) {
        return truth.fog().mode() == Fog.Mode.NONE
                || !truth.fog()
                        .part(floor)
                        .explored()
                        .minus(truth.floors().get(floor).board().summary().air())
                        .isEmpty();
    }

    private Arena explored(Encounter truth, int floor) {
        Encounter alone = truth.onFloor(floor);
        return maps.compute(floor, (_, map) -> map != null && map.fits(alone) ? map : new KnownMap(alone))
                .arena(alone);
    }

    /** Open ground throughout, so that a route can be planned up the stairs and on into the fog. */
    private Arena standIn(Encounter truth) {
        Board like = truth.board();
        if (standIn == null
                || !standIn.house().equals(truth.house())
                || !standIn.floors().block().equals(like.block())
                || !standIn.layout().board().cellWidth().equals(like.cellWidth())) {
            standIn = new Arena(
                    Layout.of(Board.blank(like.columns(), like.rows(), Material.NONE)
                            .withCellWidth(like.cellWidth())),
                    truth.house());
        }
        return standIn;
    }
}

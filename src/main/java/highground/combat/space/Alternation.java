package highground.combat.space;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Diagonals that cost one cell and two by turns (U3). Routes are searched at a cell and a half and rounded down here,
 * and the half that is left over is kept with the fight until the turn ends.
 *
 * @param cell zero where diagonals are counted in another way
 */
public record Alternation(Meters cell, Meters carried) {
    /** In {@link Encounter#fight}: whose turn has half a cell to its debit. */
    public static final String KEY = "halfCell";

    static Alternation of(Encounter encounter, Figure figure) {
        if (!encounter.arena().rules().alternating()) {
            return new Alternation(Meters.ZERO, Meters.ZERO);
        }
        Meters cell = encounter.board().cellWidth();
        return new Alternation(
                cell, encounter.fight().text(KEY, "").equals(turn(encounter, figure)) ? cell.times(0.5) : Meters.ZERO);
    }

    private static String turn(Encounter encounter, Figure figure) {
        return encounter.order().round() + " " + figure.id();
    }

    Meters counted(Meters exact) {
        return cell.ticks() == 0 ? exact : exact.plus(carried).floor(cell);
    }

    public Route counted(Route exact) {
        return cell.ticks() == 0
                ? exact
                : new Route(exact.stops().stream()
                        .map(stop -> new Route.Stop(stop.cell(), counted(stop.cost()), stop.bends()))
                        .toList());
    }

    /** The longest route that counts for no more than this. */
    Meters longest(Meters counted) {
        return cell.ticks() == 0
                ? counted
                : counted.floor(cell).plus(cell).minus(carried).minus(new Meters(1));
    }

    /** Notes whether the route leaves half a cell over. */
    public static void walked(Play play, Figure figure, Route route) {
        Encounter now = play.encounter();
        if (now.arena().rules().alternating() && now.order().isTurnOf(figure.id())) {
            List<Cell> cells = route.cells();
            long diagonals = IntStream.range(1, cells.size())
                    .filter(i -> Math.abs(cells.get(i).x() - cells.get(i - 1).x()) == 1
                            && Math.abs(cells.get(i).y() - cells.get(i - 1).y()) == 1)
                    .count();
            boolean half = (diagonals % 2 == 1) != (of(now, figure).carried.ticks() > 0);
            play.set(now.withFight(now.fight().with(KEY, half ? turn(now, figure) : "", "")));
        }
    }
}

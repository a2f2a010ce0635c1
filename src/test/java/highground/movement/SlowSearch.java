package highground.movement;

import highground.board.Terrain;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Segment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The board's rules of movement (B2 to B7, B13) among walls on the grid, as they read and with no thought for speed. */
record SlowSearch(Encounter encounter, Figure figure) {
    static Map<Cell, Integer> costs(Cell origin, List<Cell> cells, BiFunction<Cell, Cell, OptionalInt> legCost) {
        Map<Cell, Integer> costs = new HashMap<>(Map.of(origin, 0));
        Deque<Cell> changed = new ArrayDeque<>(List.of(origin));
        while (!changed.isEmpty()) {
            Cell from = changed.remove();
            for (Cell to : cells) {
                OptionalInt step = legCost.apply(from, to);
                if (step.isPresent() && costs.get(from) + step.getAsInt() < costs.getOrDefault(to, Integer.MAX_VALUE)) {
                    costs.put(to, costs.get(from) + step.getAsInt());
                    changed.add(to);
                }
            }
        }
        return costs;
    }

    OptionalInt cost(Cell from, Cell to) {
        if (from.stepsTo(to) != 1 || !open(from, to) || enemyAt(to)) {
            return OptionalInt.empty();
        }
        boolean diagonal = from.x() != to.x() && from.y() != to.y();
        double rise = height(to) - height(from);
        if (Math.abs(rise) > 3
                || (rise > 1 && figure.posture() != Posture.UP)
                || (diagonal && !mayCutCorner(from, to))) {
            return OptionalInt.empty();
        }
        Meters step = encounter
                .board()
                .cellWidth()
                .times(diagonal ? encounter.arena().rules().diagonal() : 1);
        boolean rough =
                under(to).stream().anyMatch(cell -> encounter.board().tile(cell).terrain() == Terrain.ROUGH);
        return OptionalInt.of(step.times(rough ? 2 : 1)
                .plus(Meters.of(rise > 1 ? 2 * rise : 0))
                .ticks());
    }

    private boolean mayCutCorner(Cell from, Cell to) {
        return ordinary(from, to)
                && Stream.of(new Cell(from.x(), to.y()), new Cell(to.x(), from.y()))
                        .allMatch(corner -> ordinary(from, corner) && ordinary(corner, to));
    }

    private boolean ordinary(Cell from, Cell to) {
        return open(from, to) && Math.abs(height(to) - height(from)) <= 1;
    }

    private boolean open(Cell from, Cell to) {
        return fits(to)
                && under(from).stream()
                        .noneMatch(cell -> barred(cell, cell.plus(to.x() - from.x(), to.y() - from.y())));
    }

    private boolean fits(Cell at) {
        List<Cell> cells = under(at);
        return cells.stream()
                        .allMatch(cell -> encounter.board().contains(cell)
                                && encounter.board().tile(cell).terrain().passable())
                && cells.stream()
                        .noneMatch(cell -> Stream.of(cell.plus(1, 0), cell.plus(0, 1))
                                .anyMatch(next -> cells.contains(next) && barred(cell, next)));
    }

    private boolean barred(Cell from, Cell to) {
        for (Wall wall : encounter.board().walls()) {
            if (encounter.layout().stopsMovement(wall) && wall.line().touches(Segment.between(from, to))) {
                return true;
            }
        }
        return false;
    }

    private boolean enemyAt(Cell at) {
        return encounter.figures().stream()
                .anyMatch(other -> other.opposes(figure)
                        && other.posture() == Posture.UP
                        && under(at).stream().anyMatch(other.block()::contains));
    }

    private double height(Cell at) {
        return under(at).stream()
                .mapToDouble(cell -> encounter.board().tile(cell).height().value())
                .max()
                .orElseThrow();
    }

    private List<Cell> under(Cell at) {
        return Block.square(at, figure.size()).cells();
    }
}

package highground.tactics;

import highground.board.Floors;
import highground.board.Light;
import highground.board.Terrain;
import highground.combat.Arena;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.combat.game.Playbook;
import highground.combat.space.Position;
import highground.combat.space.Shove;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Picks the few cells that a figure might attack from, since an exact forecast for every cell is too slow. */
final class CandidateCells {

    private static final int AFAR = 4;
    private static final int LOOKS = 24;
    /** In cells. */
    private static final int WIDEST = 10;

    /** Somewhere to act from, and the length of the way there. */
    record Stand(Figure figure, Meters cost) {}

    private record Hunch(Cell cell, Meters cost, double promise) {
        static final Comparator<Hunch> BEST_FIRST = (one, other) -> Double.compare(other.promise, one.promise);
    }

    private CandidateCells() {}

    /** Within melee reach of another figure, the likeliest first. A flier swoops as low as it must. */
    static Stream<Stand> beside(KnownFight known, Figure other) {
        Figure me = known.me;
        Arena arena = known.known.arena();
        int reach = known.mine.reach();
        List<Hunch> hunches = new ArrayList<>();
        Meters farthest = known.mine.temper() == Playbook.Temper.GUARD
                ? known.freeMove()
                : known.ways.allowance().farthest();
        reachable(
                known,
                Block.square(
                        other.at().plus(1 - me.size() - reach, 1 - me.size() - reach),
                        other.size() + me.size() + 2 * reach - 1),
                farthest,
                (cell, cost) -> {
                    Figure there = flyingBeside(known, cell, other);
                    Position position = new Position(arena, there, other);
                    if (Math.abs(position.rise().ticks())
                            <= arena.rules().meleeHeight().ticks()) {
                        hunches.add(new Hunch(
                                cell,
                                cost,
                                (position.highGround() ? 2 : 0)
                                        + (position.behind() ? 2 : 0)
                                        - (position.lowGround() ? 2 : 0)
                                        + (Shove.mayFall(known.known, there, other) ? 2.5 : 0)
                                        - (cost.atMost(known.freeMove()) ? 0 : 3)
                                        - cost.value() / 100));
                    }
                });
        hunches.sort(Hunch.BEST_FIRST);
        return hunches.stream()
                .filter(hunch -> known.ways.occupant(hunch.cell).isEmpty())
                .map(hunch -> new Stand(flyingBeside(known, hunch.cell, other), hunch.cost))
                .filter(stand -> new Position(arena, stand.figure, other)
                        .outOfReach(reach)
                        .isEmpty());
    }

    private static Figure flyingBeside(KnownFight known, Cell cell, Figure other) {
        Arena arena = known.known.arena();
        Figure there = known.on(cell);
        if (!there.isAloft()) {
            return there;
        }
        Meters low = arena.height(other).plus(arena.rules().meleeHeight());
        boolean clear = !low.atMost(arena.height(there).minus(arena.altitude(there)));
        return clear && low.atMost(arena.height(there)) ? there.withElevation(Elevation.flyingAt(low)) : there;
    }

    /** Where it stands, and the likeliest places within a stroll from which it sees an enemy that near. */
    static List<Stand> atRange(KnownFight known, List<Figure> targets, Meters range) {
        Arena arena = known.known.arena();
        Floors floors = arena.floors();
        double width = known.known.board().cellWidth().value();
        Figure nearest = targets.getFirst();
        Meters above = arena.height(nearest).plus(arena.rules().highGround());
        List<Hunch> hunches = new ArrayList<>();
        int radius = (int) Math.min(WIDEST, known.freeMove().value() / width);
        reachable(known, Block.square(known.me.at(), 1).grown(radius), known.freeMove(), (cell, cost) -> {
            double away = Double.MAX_VALUE;
            for (Figure target : targets) {
                away = Math.min(away, width * KnownFight.apart(cell, target.at()));
            }
            if (away <= range.value()) {
                int across = nearest.at().x() - cell.x();
                int down = nearest.at().y() - cell.y();
                Cell ahead = cell.plus(
                        2 * Math.abs(across) < Math.abs(down) ? 0 : Integer.signum(across),
                        2 * Math.abs(down) < Math.abs(across) ? 0 : Integer.signum(down));
                boolean dark = floors.get(cell.floor()).light() == Light.DARK
                        && arena.lamplight().on(cell.floor()).light(cell) == Light.DARK;
                hunches.add(new Hunch(
                        cell,
                        cost,
                        (above.atMost(floors.height(cell)) ? 3 : 0)
                                + (floors.tile(ahead).terrain() == Terrain.LOW_OBSTACLE ? 1.5 : 0)
                                + (dark ? 2 : 0)
                                - Math.abs(away - 14) / 5
                                - cost.value() / 12));
            }
        });
        hunches.sort(Hunch.BEST_FIRST);
        List<Stand> candidateCells = new ArrayList<>(List.of(new Stand(known.me, Meters.ZERO)));
        List<Cell> tried = new ArrayList<>();
        for (int i = 0; i < hunches.size() && candidateCells.size() < AFAR && tried.size() < LOOKS; i++) {
            Hunch hunch = hunches.get(i);
            if (hunch.cost.ticks() > 0
                    && isApart(tried, hunch.cell)
                    && known.ways.occupant(hunch.cell).isEmpty()) {
                tried.add(hunch.cell);
                Figure there = known.on(hunch.cell);
                if (targets.stream().anyMatch(target -> new Position(arena, there, target).inSight())) {
                    candidateCells.add(new Stand(there, hunch.cost));
                }
            }
        }
        return candidateCells;
    }

    /** Neighbors are much alike. */
    private static boolean isApart(List<Cell> others, Cell cell) {
        for (Cell other : others) {
            if (KnownFight.apart(other, cell) < 2) {
                return false;
            }
        }
        return true;
    }

    private static void reachable(KnownFight known, Block columns, Meters farthest, BiConsumer<Cell, Meters> each) {
        Floors floors = known.known.floors();
        Block block = columns.within(floors.block());
        for (int floor = 0; floor < floors.count(); floor++) {
            for (int y = block.y(); y < block.bottom(); y++) {
                for (int x = block.x(); x < block.right(); x++) {
                    Cell cell = new Cell(x, y, floor);
                    Optional<Meters> cost = known.ways.cost(cell);
                    if (cost.isPresent()
                            && cost.get().atMost(farthest)
                            && known.ways.walker().grid().named(cell).equals(cell)) {
                        each.accept(cell, cost.get());
                    }
                }
            }
        }
    }
}

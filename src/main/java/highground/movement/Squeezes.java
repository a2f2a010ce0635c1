package highground.movement;

import highground.board.BoardRules;
import highground.board.Layout;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways out of each cell that no plain step gives: through a doorway between two centers, along a slanted passage,
 * round the end of a wall (B3). A cell's are found when a flood first comes to it, and kept.
 */
final class Squeezes {
    /** In cells. A squeeze that saves less than this is left to the plain steps, so that routes do not hug the walls. */
    private static final double WORTHWHILE = 0.45;

    /** In cells: how far a search runs unless it has found a long passage. */
    private static final int LOCAL = 2;

    private record Found(List<Leg> legs, boolean local) {}

    private final StepGrid grid;
    private final BoardRules rules;
    private final PassageGrid passageGrid;
    private final Map<Cell, Found> found = new ConcurrentHashMap<>();

    Squeezes(Layout layout, BoardRules rules, StepGrid grid, NarrowGaps narrowGaps) {
        this.grid = grid;
        this.rules = rules;
        passageGrid = new PassageGrid(layout, grid, narrowGaps);
    }

    /** Takes over what a change within the block cannot have touched. */
    void inherit(Squeezes earlier, Block changed) {
        Block touched = changed.grown(LOCAL + 3);
        earlier.found.forEach((cell, known) -> {
            if (known.local && !touched.contains(cell)) {
                found.put(cell, known);
            }
        });
    }

    List<Leg> from(Cell cell) {
        return found.computeIfAbsent(cell, this::search).legs;
    }

    private Found search(Cell from) {
        Set<Cell> parted = Stream.of(Facing.values())
                .map(from::step)
                .filter(to -> grid.fits(to) && grid.wallsPart(from, to))
                .collect(Collectors.toSet());
        SqueezeSearch search = new SqueezeSearch(passageGrid, from, to -> from.stepsTo(to) > 1 || parted.contains(to));
        List<Leg> legs = search.met().stream()
                // Most are no shorter than the steps even as the crow flies.
                .filter(to -> !stepsLead(
                        from, to, (int) ((from.center().distanceTo(to.center()) + WORTHWHILE) * grid.straight), 3))
                .flatMap(to -> priced(from, to, search.wayTo(to)).stream())
                .filter(leg -> !stepsLead(from, leg.to(), leg.cost().ticks() + (int) (WORTHWHILE * grid.straight), 3))
                .toList();
        return new Found(legs, !search.wentFartherThan(LOCAL));
    }

    /** Its true length, with rough ground and heights counted as for steps (B2, B5). Nothing if it crosses a cliff. */
    private Optional<Leg> priced(Cell from, Cell to, List<Point> way) {
        List<Cell> crossed = new ArrayList<>();
        double length = 0;
        for (int i = 1; i < way.size(); i++) {
            Segment piece = new Segment(way.get(i - 1), way.get(i));
            length += piece.length();
            int samples = (int) Math.ceil(piece.length() * 10);
            for (int sample = 0; sample < samples; sample++) {
                crossed.add(piece.at((sample + 0.5) / samples).cell());
            }
        }
        crossed.add(to);
        Meters climbed = Meters.ZERO;
        Meters height = grid.height(from);
        for (Cell cell : crossed) {
            Meters rise = grid.height(cell).minus(height);
            if (Math.abs(rise.ticks())
                    > Math.max(rules.climb().ticks(), rules.step().ticks())) {
                return Optional.empty();
            }
            climbed = rules.isClimb(rise.ticks()) ? climbed.plus(new Meters(Math.abs(rise.ticks()))) : climbed;
            height = grid.height(cell);
        }
        Meters across = new Meters(grid.straight)
                .times(rules.price(Math.max(length, from.center().distanceTo(to.center())), grid.isRough(to)));
        return Optional.of(new Leg(
                to,
                across.plus(climbed.times(rules.climbCost())),
                climbed.ticks() > 0,
                way.subList(1, way.size() - 1).stream().map(passageGrid::onMap).toList()));
    }

    /** Whether a few steps without a climb lead there within a budget. */
    private boolean stepsLead(Cell from, Cell to, int budget, int steps) {
        if (budget < from.stepsTo(to) * grid.straight || from.stepsTo(to) > steps) {
            return false;
        }
        return from.equals(to)
                || Stream.of(Facing.values())
                        .anyMatch(way -> grid.cost(from, way, false)
                                .filter(cost -> stepsLead(from.step(way), to, budget - cost.ticks(), steps - 1))
                                .isPresent());
    }
}

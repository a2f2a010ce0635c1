package highground.movement;

import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Segment;
import java.util.Arrays;
import java.util.List;

/** For each cell, a bit for each of the eight steps out of it that touches a barrier (B3). */
final class WalledSteps {
    private static final Facing[] ONWARD = {Facing.E, Facing.SE, Facing.S, Facing.SW};

    private final Block map;
    private final byte[] walled;

    private WalledSteps(Block map, byte[] walled) {
        this.map = map;
        this.walled = walled;
    }

    static WalledSteps of(Layout layout) {
        Block map = layout.board().block();
        WalledSteps steps = new WalledSteps(map, new byte[map.columns() * map.rows()]);
        steps.mark(layout, layout.board().walls());
        return steps;
    }

    /** For a layout whose barriers differ only within the block. */
    WalledSteps patched(Layout layout, Block changed) {
        WalledSteps steps = new WalledSteps(map, walled.clone());
        Block around = changed.grown(2).within(map);
        for (int y = around.y(); y < around.bottom(); y++) {
            Arrays.fill(steps.walled, y * map.columns() + around.x(), y * map.columns() + around.right(), (byte) 0);
        }
        steps.mark(layout, layout.board().wallsNear(around.grown(1)));
        return steps;
    }

    boolean barred(int x, int y, int way) {
        return (walled[y * map.columns() + x] >> way & 1) != 0;
    }

    private void mark(Layout layout, List<Wall> walls) {
        for (Wall wall : walls) {
            if (layout.stopsMovement(wall)) {
                mark(wall.line());
            }
        }
    }

    private void mark(Segment line) {
        Block span = line.block().grown(1).within(map);
        double rise = line.to().y() - line.from().y();
        for (int y = span.y(); y < span.bottom(); y++) {
            // The steps from this row lie between y + 0.5 and y + 1.5, so only that stretch of the wall matters.
            Block stretch = Math.abs(rise) < 1
                    ? span
                    : new Segment(
                                    line.at(Math.clamp((y - line.from().y()) / rise, 0, 1)),
                                    line.at(Math.clamp((y + 2 - line.from().y()) / rise, 0, 1)))
                            .block()
                            .grown(1)
                            .within(map);
            for (int x = stretch.x(); x < stretch.right(); x++) {
                mark(line, new Cell(x, y));
            }
        }
    }

    private void mark(Segment line, Cell from) {
        for (Facing way : ONWARD) {
            Cell to = from.step(way);
            if (map.contains(to) && line.touches(Segment.between(from, to))) {
                walled[from.y() * map.columns() + from.x()] |= (byte) (1 << way.ordinal());
                walled[to.y() * map.columns() + to.x()] |=
                        (byte) (1 << way.opposite().ordinal());
            }
        }
    }
}

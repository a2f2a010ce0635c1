package highground.sight;

import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The light of some lamps on one floor: a strength and a color for each cell. Where two meet, the stronger counts. */
public final class LightMap {
    public static final LightMap NONE = new LightMap(Block.EMPTY, new int[0]);
    public static final int FULL = 255;

    private static final int LEAST_BRIGHT = 190;
    private static final int LEAST_DIM = 40;

    private final Block block;

    /** Row by row, each the strength in its top byte over the color. */
    private final int[] cells;

    private volatile @Nullable CellSet lit;

    private LightMap(Block block, int[] cells) {
        this.block = block;
        this.cells = cells;
    }

    private static LightMap of(Block block, IntBinaryOperator value) {
        int[] cells = new int[block.columns() * block.rows()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = value.applyAsInt(block.x() + i % block.columns(), block.y() + i / block.columns());
        }
        return block.isEmpty() ? NONE : new LightMap(block, cells);
    }

    /** One lamp's, on the cells that it has a line to. */
    static LightMap of(CellSet reached, LightRadius radius, int color, Function<Cell, Meters> distance) {
        return of(reached.block(), (x, y) -> {
            int strength = reached.contains(x, y) ? strength(radius, distance.apply(new Cell(x, y))) : 0;
            return strength == 0 ? 0 : strength << 24 | color;
        });
    }

    private static int strength(LightRadius radius, Meters distance) {
        double bright = radius.bright().value();
        double away = distance.value();
        return (int)
                switch (radius.at(distance)) {
                    case BRIGHT -> FULL - (FULL - LEAST_BRIGHT) * Math.pow(away / bright, 2);
                    case DIM ->
                        LEAST_BRIGHT
                                - 1
                                - (LEAST_BRIGHT - 1 - LEAST_DIM)
                                        * Math.pow(
                                                (away - bright) / (radius.dim().value() - bright), 0.7);
                    case DARK -> 0;
                };
    }

    /** A strength that is typical of the light. */
    public static int strengthOf(Light light) {
        return switch (light) {
            case BRIGHT -> FULL;
            case DIM -> 110;
            case DARK -> 0;
        };
    }

    public static LightMap merged(List<LightMap> all) {
        if (all.size() == 1) {
            return all.getFirst();
        }
        Block block = all.stream().map(each -> each.block).reduce(Block.EMPTY, Block::union);
        int[] cells = new int[block.columns() * block.rows()];
        for (LightMap each : all) {
            for (int i = 0; i < each.cells.length; i++) {
                int at = (each.block.y() + i / each.block.columns() - block.y()) * block.columns()
                        + each.block.x()
                        + i % each.block.columns()
                        - block.x();
                cells[at] = stronger(cells[at], each.cells[i]);
            }
        }
        return new LightMap(block, cells);
    }

    /** Of two values that {@link #at} gave. */
    public static int stronger(int one, int other) {
        return Integer.compareUnsigned(one, other) >= 0 ? one : other;
    }

    /** The strength, from 0 to {@link #FULL}, in the top byte, and the color below it. */
    public int at(int x, int y) {
        return block.contains(x, y) ? cells[(y - block.y()) * block.columns() + x - block.x()] : 0;
    }

    public Light light(Cell cell) {
        int strength = at(cell.x(), cell.y()) >>> 24;
        return strength >= LEAST_BRIGHT ? Light.BRIGHT : strength > 0 ? Light.DIM : Light.DARK;
    }

    /** The cells that are not dark. */
    public CellSet lit() {
        CellSet known = lit;
        if (known == null) {
            known = CellSet.where(block, (x, y) -> at(x, y) != 0);
            lit = known;
        }
        return known;
    }

    /** Nothing of the other cells is left, not even in its size. */
    public LightMap within(CellSet kept) {
        CellSet both = lit().within(kept);
        return of(both.block(), (x, y) -> both.contains(x, y) ? at(x, y) : 0);
    }

    /** With that light on some cells. */
    public LightMap with(Block changed, Light light) {
        return of(
                block.union(changed),
                (x, y) -> !changed.contains(x, y)
                        ? at(x, y)
                        : light == Light.DARK ? 0 : strengthOf(light) << 24 | Lamp.FLAME);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LightMap shine && block.equals(shine.block) && Arrays.equals(cells, shine.cells);
    }

    @Override
    public int hashCode() {
        return block.hashCode();
    }

    @Override
    public String toString() {
        return "Light on " + lit();
    }
}

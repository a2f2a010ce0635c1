package highground.paint;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Polygon;
import highground.sight.ExploredArea;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much of each pixel of a patch is out of the fog. It is sharp at walls and shadows, and fades elsewhere. */
final class Veil {
    private static final int FULL = 1 << 15;

    /** Between these weights of the unexplored cells around, the ground fades out. No explored cell's corner has less than the second. */
    private static final int FADE_FROM = FULL * 4 / 100;
    private static final int FADE_TO = FULL * 25 / 100;

    private final Patch patch;
    private final List<Polygon> shown = new ArrayList<>();
    private final List<Polygon> glimpsed = new ArrayList<>();
    private final Map<Cell, ExploredArea.Edge> fading = new HashMap<>();
    private final boolean clear;

    Veil(ExploredArea area, Patch patch) {
        this.patch = patch;
        Block cells = patch.cellsAndMargin().grown(1);
        CellSet squares = CellSet.where(cells, (x, y) -> {
            ExploredArea.Edge edge = area.edges().get(new Cell(x, y));
            if (edge == null) {
                return area.cells().contains(x, y);
            }
            edge.glimpses().forEach(glimpse -> glimpsed.add(glimpse.shape()));
            if (area.cells().contains(x, y)) {
                shown.add(edge.area());
            } else {
                fading.put(new Cell(x, y), edge);
            }
            return false;
        });
        clear = squares.equals(CellSet.of(cells));
        squares.forEachRun((y, from, to) -> shown.add(Polygon.of(new Block(from, y, to - from, 1))));
        shown.addAll(glimpsed);
        area.objects().stream().filter(object -> object.block().overlaps(cells)).map(Polygon::clockwise).forEach(shown::add);
    }

    boolean isClear() {
        return clear;
    }

    /** All that may show, in cells. */
    Shape shape() {
        return Pen.path(shown);
    }

    /** For each pixel, from 0 to 256. */
    int[] clearness() {
        byte[] cover = Pen.coverage(patch, shape());
        int[] clearness = new int[cover.length];
        fading.forEach((cell, edge) -> {
            if (!edge.unshadowed()) {
                weigh(cell, edge.area(), clearness);
            }
        });
        if (!glimpsed.isEmpty()) {
            byte[] spared = Pen.coverage(patch, Pen.path(glimpsed));
            for (int i = 0; i < spared.length; i++) {
                clearness[i] = Math.min(clearness[i], FADE_TO) * (255 - (spared[i] & 255)) / 255;
            }
        }
        fading.forEach((cell, edge) -> {
            if (edge.unshadowed()) {
                weigh(cell, edge.area(), clearness);
            }
        });
        for (int i = 0; i < cover.length; i++) {
            int covered = (cover[i] & 255) + ((cover[i] & 255) >> 7);
            clearness[i] = clearness[i] <= FADE_FROM ? covered : (int) (covered * (1 - Noise.rise(FADE_FROM, FADE_TO, clearness[i])));
        }
        return clearness;
    }

    private void weigh(Cell cell, Polygon area, int[] weights) {
        Patch near = patch.of(Block.square(cell, 1).grown(1));
        if (near.width() <= 0 || near.height() <= 0) {
            return;
        }
        double scale = patch.cellPixels();
        int[] across = new int[near.width()];
        Arrays.setAll(across, x -> (int) (FULL * bell((near.x() + x + 0.5) / scale - cell.center().x())));
        area.scan(scale, new Block(near.x(), near.y(), near.width(), near.height()), (y, from, to) -> {
            int down = (int) (FULL * bell((y + 0.5) / scale - cell.center().y()));
            for (int x = from, at = patch.index(from, y); x < to; x++, at++) {
                weights[at] += across[x - near.x()] * down / FULL;
            }
        });
    }

    /** The quadratic B-spline. Those of a row of cells add up to 1, so the fade along a row is straight. */
    private static double bell(double cells) {
        double away = Math.min(1.5, Math.abs(cells));
        return away < 0.5 ? 0.75 - away * away : (1.5 - away) * (1.5 - away) / 2;
    }
}

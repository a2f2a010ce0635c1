package highground.paint.fog;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Polygon;
import highground.paint.Argb;
import highground.paint.CellPen;
import highground.paint.PixelRect;
import highground.paint.ground.Noise;
import highground.sight.ExploredArea;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much of each pixel of a patch is out of the fog. It is sharp at walls and shadows, and fades elsewhere. */
public final class FogMask {
    private static final int FULL = 1 << 15;

    /** Between these weights of the unexplored cells around, the ground fades out. No explored cell's corner has less than the second. */
    private static final int FADE_FROM = FULL * 4 / 100;

    private static final int FADE_TO = FULL * 25 / 100;

    private final PixelRect patch;
    private final List<Polygon> shown = new ArrayList<>();
    private final List<ExploredArea.Glimpse> glimpsed = new ArrayList<>();
    private final Map<Cell, ExploredArea.Edge> fading = new HashMap<>();
    private final boolean clear;
    private final Shape shape;

    public FogMask(ExploredArea area, PixelRect patch) {
        this.patch = patch;
        Block cells = patch.cellsAndMargin().grown(1);
        CellSet squares = CellSet.where(cells, (x, y) -> {
            ExploredArea.Edge edge = area.edges().get(new Cell(x, y));
            if (edge == null) {
                return area.cells().contains(x, y);
            }
            glimpsed.addAll(edge.glimpses());
            if (area.cells().contains(x, y)) {
                shown.add(edge.area());
            } else {
                fading.put(new Cell(x, y), edge);
            }
            return false;
        });
        clear = squares.equals(CellSet.of(cells));
        squares.forEachRun((y, from, to) -> shown.add(Polygon.of(new Block(from, y, to - from, 1))));
        glimpsed.forEach(glimpse -> shown.add(glimpse.shape()));
        area.objects().stream()
                .filter(object -> object.block().overlaps(cells))
                .map(Polygon::clockwise)
                .forEach(shown::add);
        shape = CellPen.path(shown);
    }

    public boolean isClear() {
        return clear;
    }

    /** All that may show, in cells. */
    public Shape shape() {
        return shape;
    }

    /** Turns the opaque pixels black as far as they are in the fog. */
    public void darken(int[] pixels) {
        int[] weights = new int[pixels.length];
        weigh(false, weights);
        weigh(true, weights);
        byte[] cover = CellPen.coverage(patch, shape);
        for (int i = 0; i < pixels.length; i++) {
            if ((cover[i] != -1 || weights[i] > FADE_FROM) && pixels[i] >>> 24 == 255) {
                pixels[i] = cover[i] == 0 || weights[i] >= FADE_TO
                        ? Argb.BLACK
                        : Argb.mix(
                                Argb.BLACK,
                                pixels[i],
                                (cover[i] & 255) / 255.0 * (1 - Noise.rise(FADE_FROM, FADE_TO, weights[i])));
            }
        }
    }

    /** Adds the weight of one kind of unexplored cell, and then clears the glimpses that are spared from it. */
    private void weigh(boolean unshadowed, int[] weights) {
        fading.forEach((cell, edge) -> {
            if (edge.unshadowed() == unshadowed) {
                weigh(cell, edge.area(), weights);
            }
        });
        Block window = new Block(patch.x(), patch.y(), patch.width(), patch.height());
        glimpsed.stream()
                .filter(glimpse -> glimpse.lit() == unshadowed)
                .forEach(glimpse -> glimpse.shape()
                        .scan(
                                patch.cellPixels(),
                                window,
                                (y, from, to) -> Arrays.fill(weights, patch.index(from, y), patch.index(to, y), 0)));
    }

    private void weigh(Cell cell, Polygon area, int[] weights) {
        PixelRect near = patch.of(Block.square(cell, 1).grown(1));
        if (near.width() <= 0 || near.height() <= 0) {
            return;
        }
        double scale = patch.cellPixels();
        int[] across = new int[near.width()];
        Arrays.setAll(across, x -> (int)
                (FULL * spline((near.x() + x + 0.5) / scale - cell.center().x())));
        area.scan(scale, new Block(near.x(), near.y(), near.width(), near.height()), (y, from, to) -> {
            int down = (int) (FULL * spline((y + 0.5) / scale - cell.center().y()));
            for (int x = from, at = patch.index(from, y); x < to; x++, at++) {
                weights[at] += across[x - near.x()] * down / FULL;
            }
        });
    }

    /** The quadratic B-spline. Those of a row of cells add up to 1, so the fade along a row is straight. */
    private static double spline(double cells) {
        double away = Math.min(1.5, Math.abs(cells));
        return away < 0.5 ? 0.75 - away * away : (1.5 - away) * (1.5 - away) / 2;
    }
}

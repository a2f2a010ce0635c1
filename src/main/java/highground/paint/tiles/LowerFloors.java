package highground.paint.tiles;

import highground.board.Board;
import highground.board.Terrain;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.paint.Argb;
import highground.paint.PixelRect;
import highground.paint.ground.Ground;
import highground.paint.ground.Neighborhood;
import highground.paint.ground.Noise;
import java.util.Optional;

/**
 * What shows through a floor's air: the floors below, dimmer the deeper they lie, under the shadow of its edges.
 *
 * @param below absent where nothing lies beneath
 * @param drop how far its base lies below this floor's
 */
public record LowerFloors(Optional<Ground> below, Meters drop) {
    public static final LowerFloors BOTTOMLESS = new LowerFloors(Optional.empty(), Meters.of(30));
    private static final int DARK = 0xff070b16;
    private static final int LIP = 0xfff6ecd0;

    /** Whether any of it could show in the patch. */
    public static boolean showIn(Board over, PixelRect patch) {
        return over.summary().air().meets(patch.cells().grown(1));
    }

    /** Lays the ground below under whatever the pixels leave clear, in the air and at its edge. */
    public void slideUnder(Board over, PixelRect patch, int[] pixels) {
        Optional<int[]> ground = below.map(lower -> lower.paint(patch));
        Neighborhood around = new Neighborhood(over);
        double scale = patch.cellPixels();
        for (Cell cell : patch.cells().within(over.block()).cells()) {
            around.moveTo(cell.x(), cell.y());
            boolean[] surface = new boolean[9];
            boolean besideAir = false;
            for (int i = 0; i < 9; i++) {
                surface[i] = around.get(i).terrain() != Terrain.AIR;
                besideAir |= !surface[i];
            }
            if (!besideAir) {
                continue;
            }
            double depth = Math.max(0, depth(cell));
            // What shows through the floor below is dimmed already.
            double dim = (isAirBelow(cell) ? 0.3 : 0.62) * (1 - Math.exp(-depth / 3.2));
            PixelRect square = patch.of(Block.square(cell, 1));
            for (int y = square.y(); y < square.bottom(); y++) {
                for (int x = square.x(); x < square.right(); x++) {
                    int at = (y - patch.y()) * patch.width() + x - patch.x();
                    int color = ground.isPresent() ? Argb.mix(ground.get()[at], DARK, dim) : DARK;
                    if (depth > 1 && !surface[Neighborhood.SELF]) {
                        color = edged(
                                color, surface, (x + 0.5) / scale - cell.x(), (y + 0.5) / scale - cell.y(), 1 / scale);
                    }
                    pixels[at] = Argb.over(pixels[at], color);
                }
            }
        }
    }

    private boolean isAirBelow(Cell column) {
        return below.filter(lower -> lower.board().tile(column).terrain() == Terrain.AIR)
                .isPresent();
    }

    private double depth(Cell column) {
        return below.map(lower -> lower.board().tile(column))
                .filter(tile -> tile.terrain() != Terrain.AIR)
                .map(tile -> drop.minus(tile.height()))
                .orElse(drop)
                .value();
    }

    /** A pale lip along each surface beside the air, and its shadow, which is longest away from the light. */
    private static int edged(int color, boolean[] surface, double u, double v, double pixel) {
        double nearest = 1;
        double shade = 0;
        for (int i = 0; i < 9; i++) {
            if (surface[i]) {
                double dx = i % 3 == 0 ? u : i % 3 == 2 ? 1 - u : 0;
                double dy = i < 3 ? v : i > 5 ? 1 - v : 0;
                nearest = Math.min(nearest, Math.sqrt(dx * dx + dy * dy));
                dx *= i % 3 == 2 ? 2 : 1;
                dy *= i > 5 ? 2 : 1;
                shade = Math.max(shade, 1 - Noise.rise(0, 0.8, Math.sqrt(dx * dx + dy * dy)));
            }
        }
        double lip = Math.max(0.04, pixel);
        return Argb.mix(
                Argb.mix(color, Argb.BLACK, 0.6 * shade),
                LIP,
                0.75 * (1 - Noise.rise(lip - pixel / 2, lip + pixel / 2, nearest)));
    }

    /** Takes the pixels of the air's cells from another picture of the same patch. */
    public static void copyAir(Board over, PixelRect patch, int[] from, int[] to) {
        for (Cell cell : patch.cells().within(over.block()).cells()) {
            if (over.tile(cell).terrain() == Terrain.AIR) {
                PixelRect square = patch.of(Block.square(cell, 1));
                for (int y = square.y(); y < square.bottom() && square.width() > 0; y++) {
                    int at = (y - patch.y()) * patch.width() + square.x() - patch.x();
                    System.arraycopy(from, at, to, at, square.width());
                }
            }
        }
    }
}

package highground.paint.ground;

import highground.board.Material;
import highground.paint.Argb;

/** The color of each material at a point of the map. */
final class Textures {
    private final double pixel;

    /** Fine patterns fade as the cells shrink, before they could shimmer. */
    private final double detail;

    Textures(double cellPixels) {
        pixel = 1 / cellPixels;
        detail = Noise.rise(5, 26, cellPixels);
    }

    /** Natural ground runs into its neighbors; what was built keeps its corners. */
    static boolean isNatural(Material material) {
        return switch (material) {
            case GRASS, DIRT, SAND, WATER, SNOW -> true;
            case NONE, STONE, WOOD, COBBLES, ROOF -> false;
        };
    }

    int at(Material material, double x, double y) {
        return switch (material) {
            case NONE -> 0;
            case GRASS -> mottled(0xff38592f, 0xff56753a, 0.07, x, y);
            case DIRT -> mottled(0xff5f4830, 0xff7a6040, 0.07, x, y);
            case SAND ->
                Argb.lit(
                        mottled(0xffa8915f, 0xffbba573, 0.03, x, y),
                        1 + 0.035 * detail * wave(y * 3.5 + x + 1.2 * Noise.smooth(x * 0.9, y * 0.9)));
            case SNOW -> mottled(0xffa5b6c9, 0xffcdd6df, 0.015, x, y);
            case WATER -> water(x, y);
            case STONE -> flagstones(x, y);
            case WOOD -> planks(x, y);
            case COBBLES -> cobbles(x, y);
            case ROOF -> shingles(x, y);
        };
    }

    private int mottled(int dark, int light, double grain, double x, double y) {
        double patch = 0.5
                + 0.3 * Noise.smooth(x * 0.31 + y * 0.13, y * 0.33)
                + 0.19 * Noise.smooth(x * 1.3, y * 1.2 + x * 0.5);
        return Argb.lit(Argb.mix(dark, light, patch), 1 + grain * detail * Noise.smooth(x * 11 + y * 3, y * 9));
    }

    /** From −1 to 1 and back, once to the unit. */
    private static double wave(double t) {
        return 4 * Math.abs(t - Math.floor(t) - 0.5) - 1;
    }

    private int water(double x, double y) {
        double swell = Noise.smooth(x * 0.6, y * 0.8);
        double crest = 1 - Math.abs(Noise.smooth(x * 1.3 + swell * 0.5 + 9, y * 3.1 + swell + 9));
        return Argb.mix(
                Argb.mix(0xff1d4a6b, 0xff27607f, 0.5 + 0.5 * swell),
                0xff7fbfd4,
                0.16 * detail * Noise.rise(0.84, 1, crest));
    }

    /** 1 in the gap between two pieces and 0 on them, given the distance to the nearest gap. */
    private double joint(double distance, double width) {
        return detail * (1 - Noise.rise(width - pixel * 0.6, width + pixel * 0.6, distance));
    }

    private int flagstones(double x, double y) {
        int cellX = (int) x;
        int cellY = (int) y;
        // Each cell is cut in two, and each half again, so the joints never fight the grid.
        boolean upright = Noise.pick(cellX, cellY, 1) < 0.5;
        double u = upright ? x - cellX : y - cellY;
        double v = upright ? y - cellY : x - cellX;
        int half = u < 0.5 ? 0 : 1;
        double cut = 0.3 + 0.4 * Noise.pick(cellX, cellY, 2 + half);
        int stone = half * 2 + (v < cut ? 0 : 1);
        double gap = Math.min(
                Math.min(Math.abs(u - 0.5), Math.min(u, 1 - u)), Math.min(Math.abs(v - cut), Math.min(v, 1 - v)));
        double light = 1 + detail * (0.11 * Noise.pick(cellX, cellY, 4 + stone) - 0.055) - 0.17 * joint(gap, 0.014);
        return Argb.lit(mottled(0xff666560, 0xff7a766c, 0.03, x, y), light);
    }

    private int planks(double x, double y) {
        int row = (int) (y * 4);
        double along = x / 2.5 + Noise.pick(0, row, 9);
        int plank = (int) along;
        double gap = Math.min((1 + wave(y * 4 + 0.5)) / 16, (1 + wave(along + 0.5)) * 0.625);
        double grain = 0.06 * Noise.smooth(x * 1.5 + row * 7, y * 34);
        int color = Argb.mix(0xff6b4a2d, 0xff86603a, 0.5 + detail * (Noise.pick(plank, row, 10) - 0.5));
        return Argb.lit(color, 1 + detail * grain - 0.32 * joint(gap, 0.011));
    }

    private int cobbles(double x, double y) {
        double down = y * 4 + 0.16 * Noise.smooth(x * 3, y * 3) + 1;
        int row = (int) down;
        double across = x * 3.4 + Noise.pick(0, row, 11) + 0.2 * Noise.smooth(x * 4 + 30, y * 4) + 1;
        int column = (int) across;
        double u = 2 * (across - column) - 1;
        double v = 2 * (down - row) - 1;
        double rim = u * u * u * u + v * v * v * v;
        int stone = Argb.mix(0xff5e6168, 0xff7d7a74, 0.5 + detail * (Noise.pick(column, row, 12) - 0.5));
        return Argb.mix(
                Argb.lit(stone, 1 - 0.06 * detail * (u + v)), 0xff403e3a, 0.8 * detail * Noise.rise(0.45, 1.05, rim));
    }

    private int shingles(double x, double y) {
        int row = (int) (y * 3);
        double across = x * 4 + (row % 2) * 0.5;
        double u = across - (int) across - 0.5;
        double v = y * 3 - row;
        double pastLip = v - (1 - 1.3 * u * u);
        int tile = Argb.mix(
                0xff7f3f30,
                0xff9f573c,
                0.5 + 0.7 * detail * (Noise.pick((int) across, row, 13) - 0.5) + 0.14 * Noise.smooth(x * 0.7, y * 0.7));
        double light = 0.22 * v - 0.1 - 0.36 * Noise.rise(-0.1, 0.04, pastLip);
        return Argb.lit(tile, 1 + detail * light - 0.2 * joint((0.5 - Math.abs(u)) / 4, 0.008));
    }

    int rock(double x, double y) {
        double crack = 1 - Math.abs(Noise.smooth(x * 1.7 + y * 0.6, y * 1.9));
        return Argb.lit(mottled(0xff23252c, 0xff353840, 0.08, x, y), 1 - 0.22 * detail * Noise.rise(0.9, 1, crack));
    }
}

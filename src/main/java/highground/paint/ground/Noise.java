package highground.paint.ground;

/** Randomness that depends only on the place. */
public final class Noise {
    private static final int SIDE = 128;
    private static final float[] LATTICE = lattice();

    private Noise() {}

    private static float[] lattice() {
        float[] values = new float[SIDE * SIDE];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (2 * pick(i % SIDE, i / SIDE, 0) - 1);
        }
        return values;
    }

    /** From 0 up to 1; another salt gives another number for the same place. */
    public static double pick(int x, int y, int salt) {
        int mixed = x * 0x27d4eb2d + y * 0x165667b1 + salt * 0x9e3779b9 + 0x3c6ef372;
        mixed = (mixed ^ (mixed >>> 15)) * 0x85ebca6b;
        mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
        return ((mixed ^ (mixed >>> 16)) >>> 8) / (double) (1 << 24);
    }

    /** Rolls between −1 and 1, with about one hill to the unit. Neither coordinate may be negative. */
    public static double smooth(double x, double y) {
        int column = (int) x;
        int row = (int) y;
        double across = ease(x - column);
        int left = column & (SIDE - 1);
        int right = (column + 1) & (SIDE - 1);
        int top = (row & (SIDE - 1)) * SIDE;
        int bottom = ((row + 1) & (SIDE - 1)) * SIDE;
        double upper = LATTICE[top + left] + (LATTICE[top + right] - LATTICE[top + left]) * across;
        double lower = LATTICE[bottom + left] + (LATTICE[bottom + right] - LATTICE[bottom + left]) * across;
        return upper + (lower - upper) * ease(y - row);
    }

    static double ease(double t) {
        return t * t * (3 - 2 * t);
    }

    /** 0 up to one value, 1 from another, and a soft rise between. */
    public static double rise(double from, double to, double value) {
        return value <= from ? 0 : value >= to ? 1 : ease((value - from) / (to - from));
    }
}

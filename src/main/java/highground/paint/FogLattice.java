package highground.paint;

/**
 * Spares working the fog out for every pixel. It is worked out at the corners of small tiles and blended between them,
 * unless a wall, a shadow's edge or the rim of what is unexplored runs through the tile.
 */
final class FogLattice {
    private static final double TILES_TO_A_CELL = 12;

    /** Thicker fog than this may be next to a pixel that must stay wholly covered. */
    private static final double NEARLY_COVERED = 0.05;

    /** Takes the fog on one of the display's pixels. */
    @FunctionalInterface
    interface Canvas {
        void lay(int x, int y, double clearness, double light);
    }

    private final FogSquare fog;
    private final double cellPixels;
    private final int step;

    FogLattice(FogSquare fog, double cellPixels) {
        this.fog = fog;
        this.cellPixels = cellPixels;
        step = (int) Math.round(cellPixels / TILES_TO_A_CELL);
    }

    /** The tiles are laid out on the whole square, so that a pixel comes out the same in whatever part it is painted. */
    void paint(Patch whole, Patch part, Canvas canvas) {
        if (step < 3) {
            paintEach(part.x(), part.y(), part.right(), part.bottom(), canvas);
            return;
        }
        int firstLeft = part.x() - (part.x() - whole.x()) % step;
        int firstTop = part.y() - (part.y() - whole.y()) % step;
        FogSquare.Sample[] upper = row(whole, part, firstLeft, firstTop);
        for (int top = firstTop; top < part.bottom(); top += step) {
            int bottom = Math.min(top + step, whole.bottom() - 1);
            FogSquare.Sample[] lower = row(whole, part, firstLeft, bottom);
            for (int i = 0, left = firstLeft; left < part.right(); i++, left += step) {
                Tile tile = new Tile(upper[i], upper[i + 1], lower[i], lower[i + 1]);
                int fromX = Math.max(left, part.x());
                int fromY = Math.max(top, part.y());
                int toX = Math.min(left + step, part.right());
                int toY = Math.min(top + step, part.bottom());
                if (!tile.isSmooth() || hasAWall(left, top)) {
                    paintEach(fromX, fromY, toX, toY, canvas);
                    continue;
                }
                double width = Math.max(1, Math.min(step, whole.right() - 1 - left));
                double height = Math.max(1, bottom - top);
                for (int y = fromY; y < toY; y++) {
                    for (int x = fromX; x < toX; x++) {
                        tile.lay(x, y, (x - left) / width, (y - top) / height, canvas);
                    }
                }
            }
            upper = lower;
        }
    }

    private FogSquare.Sample[] row(Patch whole, Patch part, int left, int y) {
        FogSquare.Sample[] row = new FogSquare.Sample[Math.ceilDiv(part.right() - left, step) + 1];
        for (int i = 0; i < row.length; i++) {
            row[i] = at(Math.min(left + i * step, whole.right() - 1), y);
        }
        return row;
    }

    private FogSquare.Sample at(int x, int y) {
        return fog.at((x + 0.5) / cellPixels, (y + 0.5) / cellPixels);
    }

    private boolean hasAWall(int left, int top) {
        double half = (step + 1) / 2.0;
        return fog.nearsAWall((left + half) / cellPixels, (top + half) / cellPixels, 0.71 * step / cellPixels);
    }

    private void paintEach(int left, int top, int right, int bottom, Canvas canvas) {
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                FogSquare.Sample sample = at(x, y);
                canvas.lay(x, y, sample.clearness(), sample.light());
            }
        }
    }

    /** Its corners, in reading order. */
    private record Tile(FogSquare.Sample a, FogSquare.Sample b, FogSquare.Sample c, FogSquare.Sample d) {
        boolean isSmooth() {
            double least = Math.min(Math.min(a.clearness(), b.clearness()), Math.min(c.clearness(), d.clearness()));
            return a.blendsWith(b)
                    && a.blendsWith(c)
                    && a.blendsWith(d)
                    && (least >= NEARLY_COVERED || a.clearness() + b.clearness() + c.clearness() + d.clearness() == 0);
        }

        void lay(int x, int y, double across, double down, Canvas canvas) {
            canvas.lay(
                    x,
                    y,
                    blend(
                            blend(a.clearness(), b.clearness(), across),
                            blend(c.clearness(), d.clearness(), across),
                            down),
                    blend(blend(a.light(), b.light(), across), blend(c.light(), d.light(), across), down));
        }

        private static double blend(double from, double to, double share) {
            return from + (to - from) * share;
        }
    }
}

package highground.paint;

import highground.geometry.Block;

/** What the players see in place of unexplored ground. It depends on nothing but the map's size and its light. */
record Mist(Block map, boolean dark) {
    /** Opaque, as it lies round the map. */
    int plain() {
        return dark ? 0xff0a0c14 : 0xff1d2431;
    }

    int at(double x, double y) {
        double inside = Math.min(Math.min(x, map.columns() - x), Math.min(y, map.rows() - y));
        if (inside <= 0) {
            return plain();
        }
        double swirl = Noise.smooth(x * 0.23 + 31, y * 0.27 + 7);
        double cloud = 0.5
                + 0.32 * Noise.smooth(x * 0.13 + swirl * 0.4 + 1, y * 0.19 + swirl * 0.3 + 1)
                + 0.18 * Noise.smooth(x * 0.45 + swirl + 2, y * 0.7 + swirl + 2);
        return Pixels.mix(plain(), dark ? 0xff1a2030 : 0xff4a586e, cloud * Noise.rise(0, 3, inside));
    }

    int[] paint(Patch patch) {
        int[] pixels = new int[patch.width() * patch.height()];
        // It has no fine detail, so pairs of pixels share a color.
        for (int y = 0; y < patch.height(); y++) {
            int row = patch.y() + y;
            for (int x = 0, at = y * patch.width(); x < patch.width(); x++, at++) {
                int column = patch.x() + x;
                pixels[at] = y > 0 && (row & 1) == 1
                        ? pixels[at - patch.width()]
                        : x > 0 && (column & 1) == 1
                                ? pixels[at - 1]
                                : at((column & ~1) / patch.cellPixels(), (row & ~1) / patch.cellPixels());
            }
        }
        return pixels;
    }
}

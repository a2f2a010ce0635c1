package highground.pictures.grid;

import java.util.List;
import java.util.stream.Stream;

/**
 * One way in which a grid's lines may have been drawn. Lengths are in places along a strip.
 *
 * @param ink 1 for lines darker than the art, -1 for lighter ones
 * @param reach how far from a line's middle the art shows again
 * @param wobble how far a line may stray from the straight
 */
record LineStyle(int ink, int reach, int wobble) {
    static final List<LineStyle> ALL = Stream.of(1, -1)
            .flatMap(ink -> Stream.of(
                    new LineStyle(ink, 1, 0),
                    new LineStyle(ink, 2, 0),
                    new LineStyle(ink, 2, 2),
                    new LineStyle(ink, 4, 1),
                    new LineStyle(ink, 5, 4)))
            .toList();

    /** In levels of gray: a line this faint gets half a vote on flat ground. */
    private static final float FAINT = 1.5f;

    private static final int SURROUNDINGS = 16;

    /** Lines closer than this would run into each other. */
    int closest() {
        return 4 * (reach + wobble);
    }

    /**
     * For each place, from 0 to 1, how surely such a line crosses there. A line differs from both of its sides, which
     * the edge of a rug does not. A black wall counts for little more than a faint line on calm ground.
     */
    float[] votes(float[] strip) {
        int count = strip.length;
        float[] gray = reach > 2 ? SlidingWindows.means(strip, 1) : strip;
        float[] depth = new float[count];
        float[] unrest = new float[count];
        for (int x = reach; x < count - reach; x++) {
            float before = ink * (gray[x - reach] - gray[x]);
            float after = ink * (gray[x + reach] - gray[x]);
            depth[x] = Math.max(0, Math.min(before, after));
            unrest[x] = Math.min(Math.abs(before), Math.abs(after));
        }
        float[] usual = SlidingWindows.means(unrest, SURROUNDINGS * Math.ceilDiv(reach, 2));
        for (int x = 0; x < count; x++) {
            float bar = FAINT + usual[x];
            depth[x] = depth[x] * depth[x] / (depth[x] * depth[x] + bar * bar);
        }
        return wobble == 0 ? depth : SlidingWindows.peaks(depth, wobble);
    }
}

package highground.pictures.grid;

import java.util.stream.IntStream;

/** Evenly spaced lines across one side of a picture, the first of them less than a period from its start. */
record LineSpacing(double period, double first) {
    LineSpacing {
        first -= period * Math.floor(first / period);
    }

    /** The places of its teeth on a side of this length. */
    int[] teeth(int length) {
        return IntStream.range(0, (int) Math.ceil((length - 0.5 - first) / period))
                .map(tooth -> (int) Math.round(first + tooth * period))
                .toArray();
    }

    LineSpacing divided(int parts) {
        return new LineSpacing(period / parts, first);
    }

    /** Every so manyth tooth, from the given one on. */
    LineSpacing thinned(int every, int from) {
        return new LineSpacing(period * every, first + from * period);
    }
}

package highground.sight;

/** A part of a segment, in fractions of its length. */
record SegmentPart(double from, double to) {
    static final SegmentPart WHOLE = new SegmentPart(0, 1);
    private static final SegmentPart NONE = new SegmentPart(1, 0);

    boolean isEmpty() {
        return from > to;
    }

    /** The part on which a quantity, which runs evenly from the segment's start to its end, is not negative. */
    SegmentPart notBelowZero(double atStart, double atEnd) {
        if (atStart >= 0 && atEnd >= 0) {
            return this;
        }
        if (atStart < 0 && atEnd < 0) {
            return NONE;
        }
        double zero = atStart / (atStart - atEnd);
        return atStart < 0 ? new SegmentPart(Math.max(from, zero), to) : new SegmentPart(from, Math.min(to, zero));
    }

    /** The part on which such a quantity lies within two bounds. */
    SegmentPart between(double atStart, double atEnd, double least, double most) {
        return notBelowZero(atStart - least, atEnd - least).notBelowZero(most - atStart, most - atEnd);
    }
}

package highground.sight;

/** A part of a segment, in fractions of its length. */
record Stretch(double from, double to) {
    static final Stretch WHOLE = new Stretch(0, 1);
    private static final Stretch NONE = new Stretch(1, 0);

    boolean isEmpty() {
        return from > to;
    }

    /** The part on which a quantity, which runs evenly from the segment's start to its end, is not negative. */
    Stretch notBelowZero(double atStart, double atEnd) {
        if (atStart >= 0 && atEnd >= 0) {
            return this;
        }
        if (atStart < 0 && atEnd < 0) {
            return NONE;
        }
        double zero = atStart / (atStart - atEnd);
        return atStart < 0 ? new Stretch(Math.max(from, zero), to) : new Stretch(from, Math.min(to, zero));
    }

    /** The part on which such a quantity lies within two bounds. */
    Stretch between(double atStart, double atEnd, double least, double most) {
        return notBelowZero(atStart - least, atEnd - least).notBelowZero(most - atStart, most - atEnd);
    }
}

package highground.board;

/** How well a place is lit (B20), from the worst to the best. */
public enum Light {
    DARK,
    DIM,
    BRIGHT;

    public Light orBetter(Light other) {
        return compareTo(other) >= 0 ? this : other;
    }
}

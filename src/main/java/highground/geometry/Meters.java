package highground.geometry;

/** A length in tenths of a millimeter, so that a move which exactly uses up an allowance is legal on every machine. */
public record Meters(int ticks) implements Comparable<Meters> {
    public static final int TICKS = 10_000;
    public static final Meters ZERO = new Meters(0);
    /** 200 km: longer than any route worth finding, and short enough that adding a step cannot overflow. */
    public static final Meters ENDLESS = new Meters(2_000_000_000);

    public static Meters of(double meters) {
        return clamped(Math.round(meters * TICKS));
    }

    private static Meters clamped(long ticks) {
        return new Meters(Math.clamp(ticks, -ENDLESS.ticks, ENDLESS.ticks));
    }

    public double value() {
        return (double) ticks / TICKS;
    }

    public Meters plus(Meters other) {
        return clamped((long) ticks + other.ticks);
    }

    public Meters minus(Meters other) {
        return clamped((long) ticks - other.ticks);
    }

    public Meters times(double factor) {
        return clamped(Math.round(ticks * factor));
    }

    public boolean atMost(Meters other) {
        return ticks <= other.ticks;
    }

    /** Rounded down to a whole number of those. */
    public Meters floor(Meters step) {
        return new Meters(Math.floorDiv(ticks, step.ticks) * step.ticks);
    }

    @Override
    public int compareTo(Meters other) {
        return Integer.compare(ticks, other.ticks);
    }
}

package highground.geometry;

/** The eight ways, clockwise from north. */
public enum Facing {
    N(0, -1),
    NE(1, -1),
    E(1, 0),
    SE(1, 1),
    S(0, 1),
    SW(-1, 1),
    W(-1, 0),
    NW(-1, -1);

    private static final Facing[] ALL = values();

    private final int dx;
    private final int dy;

    Facing(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** The way that is so many eighths of a turn clockwise from north. */
    public static Facing of(int eighths) {
        return ALL[Math.floorMod(eighths, 8)];
    }

    public static Facing toward(Point from, Point to) {
        return of((int) Math.round(bearing(from, to) / 45));
    }

    private static double bearing(Point from, Point to) {
        return Math.toDegrees(Math.atan2(to.x() - from.x(), from.y() - to.y()));
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public int degrees() {
        return ordinal() * 45;
    }

    public Facing opposite() {
        return of(ordinal() + 4);
    }

    /** How far, from 0 to 180 degrees, someone who faces this way at one point must turn to face the other. */
    public double degreesAway(Point from, Point to) {
        return Math.abs(Math.IEEEremainder(bearing(from, to) - degrees(), 360));
    }
}

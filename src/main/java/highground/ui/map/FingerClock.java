package highground.ui.map;

/** The time under a finger, without the app's own stalls: a lift that waits behind one must not turn a tap into a hold. */
final class FingerClock {
    private static final long LONGEST_FRAME_MILLIS = 60;

    private long lastRead;
    private long counted;

    /** Takes the real time, and gives this clock's, both in milliseconds. */
    long read(long real) {
        counted += Math.clamp(real - lastRead, 0, LONGEST_FRAME_MILLIS);
        lastRead = real;
        return counted;
    }
}

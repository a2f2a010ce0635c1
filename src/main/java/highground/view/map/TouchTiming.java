package highground.view.map;

/**
 * How touches on the map are told apart, on the tablet and on the page alike. Times are in milliseconds.
 *
 * @param slop the pixels that a finger may slip and still be tapping
 * @param waypoint a rest in a drag that sets a waypoint
 * @param stairs a rest on stairs that takes them
 */
public record TouchTiming(double slop, int hold, Rest waypoint, Rest stairs, int mostWaypoints) {
    public static final TouchTiming USUAL = new TouchTiming(10, 550, new Rest(600, 1500), new Rest(250, 800), 16);

    /** When its ring begins to show, and when it is full. */
    public record Rest(int shows, int full) {
        public double share(long rested) {
            return Math.max(0, (rested - shows) / (double) (full - shows));
        }
    }
}

package highground.view.tv;

import highground.geometry.Point;
import java.util.Map;
import java.util.Optional;

/**
 * How the TV shows what it is given.
 *
 * @param screen the id of the chosen display, {@link #ANY_SCREEN} or {@link #WINDOW}
 * @param frame where the GM has put the TV's frame, if anywhere
 * @param displays what was set for each display, by its id
 * @param seats for a screen that lies flat, the edge at which each figure's player sits, by the figure's name
 * @param ruler whether the bar for trimming true scale shows
 * @param party whether the heroes' panel shows
 *
 */
public record TvSetup(
        String screen,
        boolean curtain,
        Aim aim,
        Optional<Frame> frame,
        Map<String, Display> displays,
        Map<String, Edge> seats,
        boolean motion,
        boolean ruler,
        boolean party) {
    public static final String ANY_SCREEN = "any";
    public static final String WINDOW = "window";
    public static final TvSetup USUAL =
            new TvSetup(ANY_SCREEN, false, Aim.FOLLOW, Optional.empty(), Map.of(), Map.of(), true, false, true);

    /** What the TV's camera looks at. */
    public enum Aim {
        WHOLE_MAP,
        FOLLOW,
        MIRROR,
        FRAME
    }

    /** In the order in which a card turns clockwise to face them. */
    public enum Edge {
        BOTTOM,
        LEFT,
        TOP,
        RIGHT
    }

    /** A part of the map, in cells. */
    public record Frame(Point center, double columns, double rows) {}

    /**
     * One display's own settings.
     *
     * @param margin the share of each side that is left black, for a TV that crops its picture
     * @param quarterTurns clockwise
     */
    public record Display(Optional<TrueScale> trueScale, double margin, int quarterTurns, boolean highContrast) {
        public static final Display USUAL = new Display(Optional.empty(), 0, 0, false);
    }

    /**
     * Cells of the size of a miniature's base.
     *
     * @param diagonal of the display, in inches
     * @param trim a factor near 1, found with a ruler
     * @param metric 25 mm in place of one inch
     * @param rings whether tokens shrink to rings round their miniatures
     */
    public record TrueScale(double diagonal, double trim, boolean metric, boolean rings) {
        /** On a display that is so many pixels wide and high. */
        public double cellPixels(double width, double height) {
            return Math.hypot(width, height) / diagonal * trim * (metric ? 25 / 25.4 : 1);
        }
    }

    public Display display(String id) {
        return displays.getOrDefault(id, Display.USUAL);
    }
}

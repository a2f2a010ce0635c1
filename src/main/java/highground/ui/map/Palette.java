package highground.ui.map;

import highground.paint.ground.Ground;
import highground.view.LogLine;
import highground.view.map.DragView;
import highground.view.map.Portrait;
import javafx.scene.paint.Color;

/** The colors of everything that is drawn over the ground, on both screens. */
public final class Palette {
    public static final Color VOID = opaque(Ground.VOID);
    public static final Color BAR = Color.web("#14171d");
    public static final Color PANEL = Color.web("#1b2028");
    public static final Color RULE = Color.web("#343c4a");
    public static final Color TEXT = Color.web("#eef1f5");
    public static final Color DIM = Color.web("#a3adbb");
    public static final Color ACCENT = Color.web("#4aa3ff");
    public static final Color FOE = Color.web("#f4694b");
    public static final Color GOOD = Color.web("#5ce0b0");
    public static final Color GOLD = Color.web("#ffc857");
    public static final Color PINK = Color.web("#ff7ab6");
    public static final Color BAD = Color.web("#ff9b8a");
    public static final Color SECRET = Color.web("#c9a2ff");

    /** Goes under a bright line, so that it shows on any ground. */
    public static final Color CASING = Color.web("#0c0e12", 0.7);

    private Palette() {}

    /** For a chance such as "64%". */
    public static Color ofChance(String percent) {
        int number = percent.isEmpty() ? 100 : Integer.parseInt(percent.replace("%", ""));
        return number >= 55 ? GOOD : number >= 30 ? GOLD : BAD;
    }

    public static Color opaque(int argb) {
        return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255);
    }

    public static Color of(Portrait.Team team) {
        return switch (team) {
            case PARTY -> ACCENT;
            case FOES -> FOE;
            case NEUTRAL -> Color.web("#d5d9e0");
            case OTHERS -> Color.web("#b9d84a");
        };
    }

    public static Color of(LogLine.Tone tone) {
        return switch (tone) {
            case HIT -> BAD;
            case FALL -> GOLD;
            case HEAL -> GOOD;
            case TURN -> ACCENT;
            case MISS, MOVE, GM, PLAIN -> TEXT;
        };
    }

    public static Color of(DragView drag) {
        return drag.refusal().isEmpty() ? ofRank(drag.rank()) : BAD;
    }

    public static Color ofRank(int rank) {
        return switch (rank) {
            case 0 -> GOOD;
            case 1 -> GOLD;
            case 2 -> PINK;
            default -> BAD;
        };
    }

    public static Color faded(Color color, double opacity) {
        return color.deriveColor(0, 1, 1, opacity);
    }
}

package highground.ui.map.nodes;

import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Template;
import highground.ui.map.Palette;
import java.util.List;
import java.util.SplittableRandom;
import javafx.scene.CacheHint;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Shape;

/** The picture of a spell's area, positioned from where the spell starts: fire if it harms, and a pale light if not. */
public final class BlastEffect extends Group {
    private static final int PUFFS = 46;

    public BlastEffect(Template area, boolean harms, double cellPixels) {
        Point origin = area.axis().from();
        List<Point> rim = area.outline().stream()
                .map(point -> point.plus(-origin.x(), -origin.y()))
                .toList();

        Color core = harms ? Color.web("#fff6c8") : Color.WHITE;
        Color body = harms ? Color.web("#ffae2b") : Color.web("#8fe8ff");
        Color edge = harms ? Color.web("#d8340f") : Color.web("#3f8cff");
        double reach = cellPixels * area.axis().length();
        Shape glow = Outlines.filled(Outlines.around(rim, cellPixels), Color.TRANSPARENT);
        glow.setFill(fading(0, 0, reach, core, Palette.faded(body, 0.85), Palette.faded(edge, 0.45)));
        // A node grows about its middle, which this unseen circle makes the origin.
        getChildren().addAll(new Circle(reach * 1.5 + cellPixels, Color.TRANSPARENT), glow);
        SplittableRandom random = new SplittableRandom(area.axis().hashCode());
        for (int puff = 0; puff < PUFFS; puff++) {
            double out = 0.92 - 0.8 * puff / PUFFS;
            double along = (puff * 0.618 % 1) * rim.size();
            Point toward = new Segment(rim.get((int) along), rim.get(((int) along + 1) % rim.size())).at(along % 1);
            double radius = Math.clamp(reach * 0.27, cellPixels * 0.5, cellPixels * 1.3) * random.nextDouble(0.7, 1.15);
            double x = toward.x() * out * cellPixels;
            double y = toward.y() * out * cellPixels;
            Color heat = out > 0.6 ? body.interpolate(edge, (out - 0.6) / 0.4) : core.interpolate(body, out / 0.6);
            getChildren()
                    .add(new Circle(
                            x,
                            y,
                            radius,
                            fading(
                                    x,
                                    y,
                                    radius,
                                    Palette.faded(heat.interpolate(core, 0.45), 0.8),
                                    Palette.faded(heat, 0.6),
                                    Palette.faded(heat.interpolate(edge, 0.7), 0))));
        }
        setCache(true);
        setCacheHint(CacheHint.SCALE);
        setId("bloom");
    }

    private static RadialGradient fading(double x, double y, double radius, Color middle, Color between, Color rim) {
        return new RadialGradient(
                0,
                0,
                x,
                y,
                radius,
                false,
                CycleMethod.NO_CYCLE,
                new Stop(0, middle),
                new Stop(0.55, between),
                new Stop(1, rim));
    }
}

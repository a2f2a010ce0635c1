package highground.ui.map;

import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.Transition;
import javafx.util.Duration;

/** Moves something along points at an even pace, easing in and out. */
public final class PathAnimation extends Transition {
    private final List<Point> points;
    private final Consumer<Point> mover;

    public PathAnimation(List<Point> points, double millis, Consumer<Point> mover) {
        this.points = points;
        this.mover = mover;
        setCycleDuration(Duration.millis(millis));
    }

    public Point end() {
        return points.getLast();
    }

    @Override
    protected void interpolate(double fraction) {
        double legs = fraction * (points.size() - 1);
        int leg = Math.min((int) legs, points.size() - 2);
        mover.accept(new Segment(points.get(leg), points.get(leg + 1)).at(legs - leg));
    }
}

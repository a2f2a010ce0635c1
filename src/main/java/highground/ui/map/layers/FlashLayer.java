package highground.ui.map.layers;

import highground.geometry.Point;
import highground.geometry.Template;
import highground.ui.map.Palette;
import highground.ui.map.PathAnimation;
import highground.ui.map.nodes.BlastEffect;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.Pill;
import highground.view.LogLine;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javafx.animation.Animation;
import javafx.animation.FadeTransition;
import javafx.animation.Interpolator;
import javafx.animation.ParallelTransition;
import javafx.animation.PauseTransition;
import javafx.animation.ScaleTransition;
import javafx.animation.SequentialTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;
import javafx.scene.transform.Rotate;
import javafx.util.Duration;

/** What shows for a moment: hits, misses, falls and pings. With motion off they stand still, and then go. */
public final class FlashLayer extends Overlay {
    private static final double FLASH_MILLIS = 1900;

    /** In cells. */
    private static final double SHORTEST_SHOT = 2.5;

    private final Group beneath = Outlines.sheet();
    private final BooleanSupplier motion;
    private final Map<Node, Point> anchors = new HashMap<>();
    private final Arc waypointRing = Outlines.stroked(new Arc(), Palette.TEXT, 5);
    private int quarterTurns;

    public FlashLayer(BooleanSupplier motion) {
        this.motion = motion;
        waypointRing.setStartAngle(90);
        waypointRing.setVisible(false);
        waypointRing.setId("waypoint-ring");
        add(waypointRing);
    }

    @Override
    void redraw() {
        anchors.forEach(this::placed);
        panned();
    }

    public void turnCards(int turns) {
        quarterTurns = turns;
    }

    /** Wide enough to show round a fingertip. */
    public void fillRing(Point at, double share) {
        waypointRing.setVisible(share > 0);
        if (share > 0) {
            waypointRing.setRadiusX(Math.max(38, pixels(0.8)));
            waypointRing.setRadiusY(waypointRing.getRadiusX());
            waypointRing.setLength(-360 * share);
            placed(waypointRing, at);
        }
    }

    /** Goes under the tokens, so that those in a blast stay in view. */
    public Node beneath() {
        return beneath;
    }

    @Override
    void panned() {
        beneath.setTranslateX(viewport.left());
        beneath.setTranslateY(viewport.top());
    }

    /** The area of a cast spreads from its origin. */
    public void bloom(Template area, boolean harms, double delay) {
        Node bloom = new BlastEffect(area, harms, pixels(1));
        run(beneath, bloom, area.axis().from(), delay, new ParallelTransition(grow(bloom, 0.08, 380)));
    }

    /** Gives the time that it is in the air. */
    public double shoot(Point from, Point to, double delay) {
        if (!motion.getAsBoolean() || from.distanceTo(to) < SHORTEST_SHOT) {
            return 0;
        }
        double length = Math.max(26, pixels(0.9));
        Group shot = new Group(
                Outlines.stroked(
                        new Line(-2 * length, 0, 0, 0), Palette.faded(Palette.GOLD, 0.35), 7 * style.lineScale()),
                Outlines.stroked(new Line(-length, 0, 0, 0), Palette.TEXT, 3 * style.lineScale()));
        shot.getTransforms().add(new Rotate(Math.toDegrees(Math.atan2(to.y() - from.y(), to.x() - from.x()))));
        shot.setVisible(false);
        shot.getStyleClass().add("shot");
        add(shot);
        double millis = Math.min(450, 140 + 22 * from.distanceTo(to));
        PathAnimation flight = new PathAnimation(
                List.of(from, to), millis, at -> placed(shot, at).setVisible(true));
        flight.setInterpolator(Interpolator.LINEAR);
        flight.setDelay(Duration.millis(delay));
        flight.setOnFinished(_ -> sheet.getChildren().remove(shot));
        flight.play();
        return millis;
    }

    public void ping(Point at) {
        double radius = Math.max(44 * style.textScale(), pixels(1.3));
        Group ping = new Group(new Circle(6 * style.lineScale(), Palette.GOLD));
        ParallelTransition waves = new ParallelTransition();
        for (int i = 1; i <= 2; i++) {
            Group wave = new Group(
                    Outlines.stroked(new Circle(radius * i / 2), Palette.CASING, 7 * style.lineScale()),
                    Outlines.stroked(new Circle(radius * i / 2), Palette.GOLD, 4 * style.lineScale()));
            ping.getChildren().add(wave);
            ScaleTransition spread = grow(wave, 0.2, 600);
            spread.setCycleCount(3);
            waves.getChildren().add(spread);
        }
        ping.setId("ping");
        run(sheet, ping, at, 0, waves);
    }

    /** The row is how many flashes over the same figure came before it. */
    public void flash(LogLine line, Token token, int row, double delay) {
        Color color = Palette.of(line.tone());
        double radius = Math.max(16, pixels(token.cells().columns() * 0.62));
        double size = 22 * style.textScale();
        Node burst = burst(line.tone(), radius, color);
        Group flash = new Group(burst);
        ParallelTransition movement = new ParallelTransition(grow(burst, 0.4, 220));
        if (!line.flash().isEmpty()) {
            // Any higher, and it would seem to belong to whoever stands in the next cell.
            double lift = 0.55 * radius + 1.7 * size * row;
            boolean roomAbove = viewport.toPane(token.cells().center()).getY() > lift + size;
            Pill word = new Pill(line.flash(), color, size).at(0, roomAbove ? -lift : lift);
            flash.getChildren().add(word);
            movement.getChildren().add(grow(word, 0.5, 180));
        }
        flash.getTransforms().add(new Rotate(90 * quarterTurns));
        flash.getStyleClass().add("flash");
        run(sheet, flash, token.cells().center(), delay, movement);
    }

    /** A star for a hit, a broken ring for a miss, and a whole one for the rest. */
    private Node burst(LogLine.Tone tone, double radius, Color color) {
        double width = 3.5 * style.lineScale();
        if (tone != LogLine.Tone.HIT) {
            return tone == LogLine.Tone.MISS
                    ? Outlines.stroked(new Circle(radius), color, width, width, 3 * width)
                    : Outlines.stroked(new Circle(radius * 1.15), color, width);
        }
        List<PathElement> rays = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            double reach = radius * (i % 2 == 0 ? 1.7 : 1.35);
            rays.add(new MoveTo(radius * Math.cos(i * Math.PI / 6), radius * Math.sin(i * Math.PI / 6)));
            rays.add(new LineTo(reach * Math.cos(i * Math.PI / 6), reach * Math.sin(i * Math.PI / 6)));
        }
        return Outlines.outlined(rays, color, width);
    }

    private static ScaleTransition grow(Node node, double from, double millis) {
        ScaleTransition grow = new ScaleTransition(Duration.millis(millis), node);
        grow.setFromX(from);
        grow.setFromY(from);
        grow.setToX(1);
        grow.setToY(1);
        grow.setInterpolator(Interpolator.EASE_OUT);
        return grow;
    }

    private void run(Group layer, Node node, Point at, double delay, ParallelTransition movement) {
        anchors.put(node, at);
        layer.getChildren().add(placed(node, at));
        Animation life = new PauseTransition(Duration.millis(FLASH_MILLIS));
        if (motion.getAsBoolean()) {
            node.setOpacity(0);
            movement.getChildren().addAll(life, fade(node, 0, 1, 80));
            life = new SequentialTransition(
                    new PauseTransition(Duration.millis(delay)), movement, fade(node, 1, 0, 250));
        }
        life.setOnFinished(_ -> {
            anchors.remove(node);
            layer.getChildren().remove(node);
        });
        life.play();
    }

    private static FadeTransition fade(Node node, double from, double to, double millis) {
        FadeTransition fade = new FadeTransition(Duration.millis(millis), node);
        fade.setFromValue(from);
        fade.setToValue(to);
        return fade;
    }
}

package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Viewport;
import highground.view.LogLine;
import highground.view.map.MapView;
import highground.view.map.Token;
import highground.view.tv.Blows;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.FadeTransition;
import javafx.animation.ParallelTransition;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import javafx.util.Duration;

/** The blows of one step, large and for a moment: who, the die, hit or miss, and the damage. Several land one by one. */
final class BlowScene extends Group {
    private static final double WIDTH = 1180;
    private static final double ROW = 150;

    private final PictureStore pictures;
    private Optional<Animation> running = Optional.empty();

    BlowScene(PictureStore pictures) {
        this.pictures = pictures;
        setId("blow-scene");
    }

    /** It keeps to the half of the map that the blows are not in. A step with no blows lets the last scene run out. */
    void play(List<LogLine> lines, MapView map, Viewport viewport, int quarterTurns, double scale, boolean motion) {
        Blows shown = Blows.of(lines);
        List<LogLine> blows = shown.lines();
        if (lines.isEmpty() || !blows.isEmpty()) {
            end();
        }
        if (blows.isEmpty()) {
            return;
        }
        Group rows = new Group();
        ParallelTransition scene = new ParallelTransition();
        int columns = blows.size() > 3 ? 2 : 1;
        for (int i = 0; i < blows.size(); i++) {
            Node row = Plates.at(
                    row(blows.get(i), map), i % columns * (WIDTH + 16), Math.floorDiv(i, columns) * (ROW + 12));
            rows.getChildren().add(row);
            if (motion) {
                row.setOpacity(0);
                FadeTransition appear = new FadeTransition(Duration.millis(120), row);
                appear.setToValue(1);
                appear.setDelay(Duration.millis(shown.between() * i));
                scene.getChildren().add(appear);
            }
        }
        place(
                rows,
                token(map, blows.getFirst().about().getLast())
                        .map(target -> viewport.toPane(target.cells().center())),
                viewport,
                quarterTurns,
                scale);
        scene.getChildren().add(new PauseTransition(Duration.millis(shown.stay())));
        scene.setOnFinished(_ -> end());
        running = Optional.of(scene);
        scene.play();
    }

    void end() {
        running.ifPresent(Animation::stop);
        running = Optional.empty();
        getChildren().clear();
    }

    private void place(Group rows, Optional<Point2D> action, Viewport viewport, int quarterTurns, double scale) {
        boolean sideways = quarterTurns % 2 != 0;
        double across = sideways ? viewport.height() : viewport.width();
        double deep = sideways ? viewport.width() : viewport.height();
        double factor =
                Math.min(scale, Math.min(0.96 * across / Plates.width(rows), 0.42 * deep / Plates.height(rows)));
        rows.setScaleX(factor);
        rows.setScaleY(factor);
        Point2D middle = new Point2D(viewport.width() / 2, viewport.height() / 2);
        Point2D aside = new Rotate(90 * quarterTurns)
                .transform(0, (deep - factor * Plates.height(rows)) / 2 - (Hud.DEPTH + 50) * scale);
        Point2D spot =
                action.filter(at -> at.subtract(middle).dotProduct(aside) > 0).isPresent()
                        ? middle.subtract(aside)
                        : middle.add(aside);
        Plates.turnAbout(rows, quarterTurns, spot.getX(), spot.getY());
        getChildren().add(rows);
    }

    private static Optional<Token> token(MapView map, String id) {
        return Stream.concat(map.tokens().stream(), map.elsewhere().stream())
                .filter(token -> token.id().equals(id))
                .findFirst();
    }

    private Node row(LogLine blow, MapView map) {
        return BlowRow.of(
                pictures,
                blow,
                token(map, blow.about().getFirst()).filter(_ -> blow.about().size() > 1),
                token(map, blow.about().getLast()));
    }
}

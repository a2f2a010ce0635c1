package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.PortraitNode;
import highground.view.LogLine;
import highground.view.map.MapView;
import highground.view.map.Portrait;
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
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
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
        Point2D aside =
                new Rotate(90 * quarterTurns).transform(0, (deep - factor * Plates.height(rows)) / 2 - 18 * scale);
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
        boolean hit = blow.tone() == LogLine.Tone.HIT;
        Color color = hit ? Palette.FOE : Palette.TEXT;
        Rectangle plate = Plates.plate(WIDTH, ROW, ROW / 2, Palette.BAR);
        plate.setStroke(hit ? color : Palette.RULE);
        plate.setStrokeWidth(4);
        Group row = new Group(plate);
        Optional<Token> attacker =
                token(map, blow.about().getFirst()).filter(_ -> blow.about().size() > 1);
        attacker.ifPresent(who ->
                row.getChildren().add(Plates.at(new PortraitNode(pictures, who.portrait(), 122), 14, 14)));
        row.getChildren()
                .add(level(
                        Fonts.line(
                                attacker.map(Token::name).orElse("Something"), Fonts.semibold(44), Palette.TEXT, 225),
                        attacker.isPresent() ? 150 : 70));
        token(map, blow.about().getLast()).ifPresent(target -> {
            Text name = Fonts.line(target.name(), Fonts.semibold(44), Palette.TEXT, 225);
            row.getChildren()
                    .addAll(
                            Plates.at(new PortraitNode(pictures, target.portrait(), 122), WIDTH - 136, 14),
                            level(name, WIDTH - 150 - Plates.width(name)));
        });
        double die = blow.die() > 0 ? 118 : 0;
        String words = !hit ? "MISS" : blow.harm() > 0 ? "HIT −" + blow.harm() : "HIT";
        Text verdict = Fonts.text(words, Fonts.bold(words.length() > 4 ? 72 : 96), color);
        double x = (WIDTH - die - Plates.width(verdict)) / 2;
        // The die lies on the side of whoever rolled it.
        boolean attacks = attacker.filter(who -> who.portrait().team() == Portrait.Team.PARTY)
                .isPresent();
        row.getChildren().add(level(verdict, attacks ? x + die : x));
        if (blow.die() > 0) {
            row.getChildren().add(Plates.at(die(blow.die()), attacks ? x + 52 : WIDTH - x - 52, ROW / 2));
        }
        return row;
    }

    private static Node level(Text text, double x) {
        return Plates.at(text, x, (ROW - Plates.height(text)) / 2);
    }

    /** A die of any kind, centered on its origin. */
    private static Node die(int face) {
        Polygon body = new Polygon(0, -58, 52, -29, 52, 29, 0, 58, -52, 29, -52, -29);
        body.setFill(Palette.GOLD);
        Text number = Fonts.text(String.valueOf(face), Fonts.bold(58), Palette.BAR);
        return new Group(body, Plates.at(number, -Plates.width(number) / 2, -Plates.height(number) / 2));
    }
}

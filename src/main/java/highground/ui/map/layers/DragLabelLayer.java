package highground.ui.map.layers;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.ui.map.Palette;
import highground.ui.map.nodes.FactCard;
import highground.ui.map.nodes.Outlines;
import highground.view.LiveView;
import highground.view.map.DragView;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;

/** The label of a drag: what the move costs and wins, or why it cannot be made. */
public final class DragLabelLayer extends Overlay {
    private static final double CLEARANCE = 46;

    private final Line leader = new Line();
    private final Group holder = Outlines.cached();
    private List<Token> tokens = List.of();
    private @Nullable DragView drag;
    private @Nullable FactCard card;
    private @Nullable Cell finger;
    private int quarterTurns;

    @Override
    public void show(MapView view) {
        tokens = view.tokens();
    }

    @Override
    public void showLive(LiveView live) {
        DragView next = live.drag().orElse(null);
        if (!Objects.equals(next, drag)) {
            drag = next;
            redraw();
        }
    }

    /** The finger may be on an enemy or a wall, away from where the token would land. */
    public void avoid(@Nullable Cell next) {
        if (!Objects.equals(next, finger)) {
            finger = next;
            panned();
        }
    }

    public void turnCards(int turns) {
        if (turns != quarterTurns) {
            quarterTurns = turns;
            panned();
        }
    }

    @Override
    void redraw() {
        sheet.getChildren().clear();
        card = null;
        DragView now = drag;
        if (now != null) {
            FactCard next = FactCard.of(now, style.textScale());
            if (!next.isBlank()) {
                next.setId("drag-label");
                holder.getChildren().setAll(next);
                card = next;
                Outlines.stroked(leader, Palette.of(now), 1.5 * style.textScale());
                add(leader, holder);
                panned();
            }
        }
    }

    @Override
    void panned() {
        DragView now = drag;
        FactCard label = card;
        if (now == null || label == null) {
            return;
        }
        Block end =
                Block.square(now.end(), cellsOf(now.who()).map(Block::columns).orElse(1));
        Block touched = finger == null ? end : Block.square(finger, 1);
        // The target is listed twice, and so counts double.
        List<Rectangle2D> others = Stream.concat(
                        Stream.concat(
                                Stream.concat(Stream.of(end), tokens.stream().map(Token::cells)),
                                now.party().stream()
                                        .flatMap(party -> party.followers().stream())
                                        .map(follower -> Block.square(follower.place(), 1))),
                        now.forecast().flatMap(forecast -> cellsOf(forecast.target())).stream())
                .map(cells -> LabelPlacement.around(cells, viewport, 8))
                .toList();
        boolean sideways = quarterTurns % 2 != 0;
        Rectangle2D place = LabelPlacement.find(
                sideways ? label.height() : label.width(),
                sideways ? label.width() : label.height(),
                LabelPlacement.around(touched, viewport, CLEARANCE),
                others,
                viewport.width(),
                viewport.height());
        Point2D middle = new Point2D(
                place.getMinX() + place.getWidth() / 2 - viewport.left(),
                place.getMinY() + place.getHeight() / 2 - viewport.top());
        label.setRotate(90 * quarterTurns);
        label.setTranslateX(Math.rint(middle.getX() - label.width() / 2));
        label.setTranslateY(Math.rint(middle.getY() - label.height() / 2));
        Point2D token =
                new Point2D(pixels(end.center().x()), pixels(end.center().y()));
        Point2D tip = token.add(middle.subtract(token).normalize().multiply(pixels(end.columns() * 0.6)));
        leader.setStartX(middle.getX());
        leader.setStartY(middle.getY());
        leader.setEndX(tip.getX());
        leader.setEndY(tip.getY());
    }

    private Optional<Block> cellsOf(String id) {
        return tokens.stream()
                .filter(token -> token.id().equals(id))
                .findFirst()
                .map(Token::cells);
    }
}

package highground.ui.map.layers;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.Pill;
import highground.view.LiveView;
import highground.view.map.AimView;
import highground.view.map.MapView;
import highground.view.map.MarkView;
import highground.view.map.Token;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;

/** Rulers, templates and freehand marks, the one being drawn, and the line of an attack. */
public final class MarkLayer extends Overlay {
    private static final Color INK = Color.web("#7fe3ff");

    private final Group kept = Outlines.sheet();
    private final Group passing = Outlines.sheet();
    private List<MarkView> marks = List.of();
    private List<Token> tokens = List.of();
    private LiveView live = LiveView.NONE;

    public MarkLayer() {
        add(kept, passing);
    }

    @Override
    public void show(MapView view) {
        boolean changed = !view.marks().equals(marks)
                || (!marks.isEmpty() && !view.tokens().equals(tokens));
        marks = view.marks();
        tokens = view.tokens();
        if (changed) {
            redraw();
        }
    }

    @Override
    public void showLive(LiveView next) {
        boolean changed = !next.mark().equals(live.mark()) || !next.aim().equals(live.aim());
        live = next;
        if (changed) {
            drawPassing();
        }
    }

    @Override
    void redraw() {
        kept.getChildren().setAll(marks.stream().map(mark -> mark(mark, false)).toList());
        drawPassing();
    }

    private void drawPassing() {
        passing.getChildren().clear();
        live.mark().ifPresent(mark -> passing.getChildren().add(mark(mark, true)));
        live.aim().ifPresent(aim -> passing.getChildren().add(aim(aim)));
    }

    private Node mark(MarkView mark, boolean underFinger) {
        Group group = new Group();
        List<PathElement> outline = Outlines.through(mark.outline(), pixels(1));
        if (mark.closed() && !outline.isEmpty()) {
            outline.add(new ClosePath());
            group.getChildren().add(Outlines.filled(outline, Palette.faded(INK, 0.18)));
        }
        group.getChildren().add(Outlines.outlined(outline, INK, 3 * style.lineScale()));
        if (!mark.closed() && mark.outline().size() <= 2) {
            mark.outline().forEach(end -> group.getChildren().add(placed(new Circle(5 * style.lineScale(), INK), end)));
        }
        for (Token token : tokens) {
            if (mark.covered().contains(token.id())) {
                Circle ring = Outlines.stroked(
                        new Circle(pixels(token.cells().columns() * 0.56)), INK, 3 * style.lineScale());
                group.getChildren().add(placed(ring, token.cells().center()));
            }
        }
        if (!mark.label().isEmpty()) {
            Pill label = new Pill(mark.label(), INK, (underFinger ? 17 : 14) * style.textScale());
            double x = pixels(mark.labelAt().x());
            double y = pixels(mark.labelAt().y());
            double clear = y + viewport.top() < 100 ? -72 : 72;
            group.getChildren()
                    .add(underFinger ? label.onScreen(x, y - clear, viewport) : label.at(x, y - label.height()));
        }
        return group;
    }

    private Node aim(AimView aim) {
        double width = 3 * style.lineScale();
        Point end = aim.cut().orElse(aim.line().to());
        Group group = line(List.of(aim.line().from(), end), Palette.TEXT, width);
        if (aim.cut().isPresent()) {
            double arm = 3 * width;
            group.getChildren().add(line(List.of(end, aim.line().to()), Palette.BAD, width * 0.7, width, 3 * width));
            group.getChildren()
                    .add(placed(
                            Outlines.outlined(
                                    List.of(
                                            new MoveTo(-arm, -arm),
                                            new LineTo(arm, arm),
                                            new MoveTo(-arm, arm),
                                            new LineTo(arm, -arm)),
                                    Palette.BAD,
                                    width * 1.3),
                            end));
        } else {
            Optional<Block> target = tokens.stream()
                    .map(Token::cells)
                    .filter(cells -> cells.contains(end.cell()))
                    .findFirst();
            double radius = pixels(target.map(Block::columns).orElse(1) / 2.0 + 0.14);
            double quarter = Math.PI * radius / 2;
            group.getChildren()
                    .add(placed(
                            Outlines.stroked(new Circle(radius), Palette.TEXT, width, quarter * 0.6, quarter * 0.4),
                            target.map(Block::center).orElse(end)));
        }
        return group;
    }
}

package highground.ui.map.layers;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.ui.map.Palette;
import highground.ui.map.nodes.HintMark;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.Pill;
import highground.view.LiveView;
import highground.view.map.MapView;
import highground.view.map.ReachOutline;
import highground.view.map.ReachView;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.jspecify.annotations.Nullable;

/**
 * The outlines of where a held token can go, with hints and the backs of its enemies. They are cut into small pieces,
 * so that none is made for cells off the screen.
 */
public final class ReachLayer extends Overlay {
    private static final int PIECE_PIXELS = 160;

    private final Group tints = Outlines.sheet();
    private final Group casings = Outlines.sheet();
    private final Group pieces = Outlines.sheet();
    private final Group arcs = Outlines.sheet();
    private final Group labels = Outlines.sheet();
    private final Set<Cell> built = new HashSet<>();
    private final Set<String> backs = new HashSet<>();
    private @Nullable MapView view;
    private @Nullable ReachView reach;

    public ReachLayer() {
        // The token and its label pass over them in every frame of a drag.
        add(Outlines.cached(tints, arcs, casings, pieces), labels);
    }

    @Override
    public void show(MapView next) {
        // Any other change of the view ends the drag, and the next one brings its own reach.
        boolean otherFloor =
                view != null && view.floors().shown() != next.floors().shown();
        view = next;
        if (otherFloor) {
            redraw();
        }
    }

    @Override
    public void showLive(LiveView live) {
        ReachView next = live.reach().orElse(null);
        if (!Objects.equals(next, reach)) {
            reach = next;
            redraw();
        }
    }

    @Override
    void redraw() {
        built.clear();
        backs.clear();
        List.of(tints, arcs, casings, pieces, labels)
                .forEach(group -> group.getChildren().clear());
        panned();
    }

    @Override
    void panned() {
        ReachView now = reach;
        MapView map = view;
        if (now == null || map == null) {
            return;
        }
        List<ReachOutline> outlines = ReachOutline.of(now, map);
        Block reached = now.bands().stream()
                .map(band -> band.cells().block())
                .reduce(now.passed().block(), Block::union);
        Block visible = viewport.cells().within(reached.grown(1));
        int side = (int) Math.ceil(PIECE_PIXELS / pixels(1));
        Block span = Block.spanning(
                new Cell(Math.floorDiv(visible.x(), side), Math.floorDiv(visible.y(), side)),
                new Cell(Math.floorDiv(visible.right(), side), Math.floorDiv(visible.bottom(), side)));
        for (Cell piece : span.cells()) {
            if (built.add(piece)) {
                Block cells = new Block(piece.x() * side, piece.y() * side, side, side)
                        .within(map.layout().board().block());
                outlines.reversed().forEach(outline -> drawBand(outline, cells));
                drawHints(now.hints(), cells);
            }
        }
        for (Token token : map.tokens()) {
            if (now.rearArcs().contains(token.id())
                    && viewport.cells().grown(1).overlaps(token.cells())
                    && backs.add(token.id())) {
                arcs.getChildren().add(rearArc(token, now.behindDegrees()));
            }
        }
        drawLabels(outlines);
    }

    private void drawBand(ReachOutline outline, Block cells) {
        int rank = outline.band().rank();
        Color color = Palette.ofRank(rank);
        if (outline.slower() == null) {
            List<PathElement> fill = Outlines.runs(cells, outline::holds, pixels(1));
            if (!fill.isEmpty()) {
                tints.getChildren().add(Outlines.filled(fill, Palette.faded(color, 0.11)));
            }
        }
        int dashes =
                rank == 0 ? 0 : (int) Math.max(1, Math.round(pixels(1) / (rank == 1 ? 20 : 10) / style.lineScale()));
        List<PathElement> rim =
                Outlines.rim(cells, outline::holds, outline::shows, pixels(1), rank == 2 ? -dashes : dashes);
        if (!rim.isEmpty()) {
            double width = Math.min(pixels(0.25), rank == 2 ? 3.6 : 2.8) * style.lineScale();
            casings.getChildren().add(Outlines.stroked(new Path(rim), Palette.CASING, width + 2));
            pieces.getChildren().add(Outlines.stroked(new Path(rim), color, width));
        }
    }

    private void drawHints(ReachView.Hints hints, Block cells) {
        if (pixels(1) < 14) {
            return;
        }
        for (HintMark mark : HintMark.values()) {
            CellSet hinted = mark.in(hints);
            List<PathElement> path = cells.within(hinted.block()).cells().stream()
                    .filter(hinted::contains)
                    .flatMap(cell -> mark.outline(cell.x(), cell.y(), pixels(1)).stream())
                    .toList();
            if (!path.isEmpty()) {
                pieces.getChildren().add(mark.painted(path));
            }
        }
    }

    private Node rearArc(Token token, int behindDegrees) {
        double radius = pixels(token.cells().columns() / 2.0 + 1);
        double half = 180 - behindDegrees;
        Arc arc = new Arc(0, 0, radius, radius, 270 - token.facing().degrees() - half, 2 * half);
        arc.setType(ArcType.ROUND);
        arc.setFill(Palette.faded(Palette.FOE, 0.28));
        arc.setStroke(Palette.faded(Palette.FOE, 0.7));

        return placed(arc, token.cells().center());
    }

    private void drawLabels(List<ReachOutline> outlines) {
        labels.getChildren().clear();
        List<Point> taken = new ArrayList<>();
        double clearance = 110 * style.textScale() / pixels(1);
        for (ReachOutline outline : outlines) {
            outline.labelSpot(
                            viewport.cells().grown(-1),
                            spot -> !outline.occupied().contains(spot.cell())
                                    && taken.stream().allMatch(other -> other.distanceTo(spot) > clearance))
                    .ifPresent(spot -> {
                        taken.add(spot);
                        Pill label = new Pill(
                                outline.band().label(),
                                Palette.ofRank(outline.band().rank()),
                                13 * style.textScale());
                        labels.getChildren().add(label.onScreen(pixels(spot.x()), pixels(spot.y()), viewport));
                    });
        }
    }
}

package highground.ui.map.layers;

import highground.board.Link;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.Pill;
import highground.ui.map.nodes.PortraitArt;
import highground.view.map.FloorView;
import highground.view.map.MapView;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;

/** The ends of stairs and ladders, the edge of the floor overhead, and for the editor the walls of the floor below. */
public final class FloorLayer extends Overlay {
    private static final Color TREAD = Color.web("#f6ecd0");

    private FloorView floors = FloorView.ONLY;
    private Block map = Block.EMPTY;
    private boolean tracing;

    @Override
    public void show(MapView view) {
        FloorView before = floors;
        floors = view.floors();
        map = view.layout().board().block();
        if (!before.ways().equals(floors.ways())
                || !before.overhead().equals(floors.overhead())
                || !before.above().equals(floors.above())
                || (tracing && !before.below().equals(floors.below()))) {
            redraw();
        }
    }

    public void trace(boolean on) {
        tracing = on;
        redraw();
    }

    @Override
    void redraw() {
        sheet.getChildren().clear();
        CellSet overhead = floors.overhead();
        List<PathElement> edge = Outlines.rim(
                overhead.block(),
                overhead::contains,
                (x, y, side) -> map.contains(x + side.dx(), y + side.dy()),
                pixels(1),
                3);
        if (!edge.isEmpty()) {
            add(Outlines.stroked(new Path(edge), Palette.faded(TREAD, 0.45), 1.5 * style.lineScale()));
        }
        floors.above()
                .ifPresent(above ->
                        add(placed(new Group(new Pill(above.words(), TREAD, 12 * style.textScale())), above.at())));
        if (tracing && !floors.below().isEmpty()) {
            List<PathElement> walls = floors.below().getFirst().layout().board().walls().stream()
                    .flatMap(
                            wall -> Outlines.through(
                                    List.of(wall.line().from(), wall.line().to()), pixels(1))
                                    .stream())
                    .toList();
            Path traced =
                    Outlines.stroked(new Path(walls), Palette.faded(Palette.ACCENT, 0.5), Math.max(2, pixels(0.07)));
            traced.setId("floor-below");
            add(traced);
        }
        floors.ways().forEach(way -> add(placed(end(way), way.at().center())));
    }

    /** Its treads or rungs lie across the way to the other end. */
    private Node end(FloorView.Way way) {
        double side = pixels(0.92);
        Group steps = way.kind() == Link.Kind.STAIRS ? treads(side, way.up()) : rungs(side, way.up());
        steps.setRotate(
                way.at().equals(way.toward())
                        ? 0
                        : 90.0
                                * Math.round(Facing.toward(
                                                        way.at().center(),
                                                        way.toward().center())
                                                .degrees()
                                        / 90.0));
        double radius = Math.max(5, pixels(0.2));
        Group sign = new Group(
                new Circle(radius, Palette.BAR),
                Outlines.stroked(new Circle(radius), Palette.GOLD, Math.max(1, radius / 8)));
        PortraitArt.icon(way.up() ? "mdi2a-arrow-up-bold" : "mdi2a-arrow-down-bold", radius * 1.5, Palette.GOLD)
                .ifPresent(sign.getChildren()::add);
        sign.setTranslateX(side * 0.36);
        sign.setTranslateY(-side * 0.36);
        Group end = new Group(steps, sign);
        end.getStyleClass().add("way");
        return end;
    }

    /** They grow lighter on the way up, and darker on the way down. */
    private static Group treads(double side, boolean up) {
        Rectangle well = new Rectangle(-side / 2, -side / 2, side, side);
        well.setFill(Palette.VOID);
        Group treads = new Group(well);
        for (int i = 0; i < 5; i++) {
            Rectangle tread = new Rectangle(-side * 0.46, side * (0.3 - 0.192 * i), side * 0.92, side * 0.16);
            tread.setFill(Color.web("#b08d5e").deriveColor(0, 1, up ? 0.75 + 0.13 * i : 1 - 0.19 * i, 1));
            treads.getChildren().add(tread);
        }
        return treads;
    }

    private static Group rungs(double side, boolean up) {
        List<PathElement> ladder = new ArrayList<>();
        for (double x : List.of(-0.22, 0.22)) {
            ladder.addAll(Outlines.through(List.of(new Point(x, -0.44), new Point(x, 0.44)), side));
        }
        for (double y : List.of(-0.3, -0.1, 0.1, 0.3)) {
            ladder.addAll(Outlines.through(List.of(new Point(-0.22, y), new Point(0.22, y)), side));
        }
        Rectangle hatch = new Rectangle(-side / 2, -side / 2, side, side);
        hatch.setFill(up ? Color.TRANSPARENT : Palette.faded(Palette.VOID, 0.88));
        return new Group(hatch, Outlines.outlined(ladder, Color.web("#dcb074"), Math.max(1, side * 0.07)));
    }
}

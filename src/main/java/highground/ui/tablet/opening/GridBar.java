package highground.ui.tablet.opening;

import highground.board.Backdrop;
import highground.board.Board;
import highground.forms.Refusal;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.picture.PictureGrid;
import highground.importers.picture.SetGrid;
import highground.seats.EncounterEditor;
import highground.ui.map.input.StrokeTool;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Lays the grid on a picture's own squares: by a box dragged over a few of them, or by steps. */
public final class GridBar extends FxmlPanel<Record> implements StrokeTool {
    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;
    private final Runnable onDone;
    private final List<Stepper> nudgers = new ArrayList<>();
    private final IntegerProperty squaresInBox = new SimpleIntegerProperty(3);
    private Point start = new Point(0, 0);

    @FXML
    private Label size;

    @FXML
    private Label hint;

    @FXML
    private FlowPane steppers;

    private GridBar(EncounterEditor editor, Panels panels, MapTools mapTools, Runnable onDone) {
        super("Grid");
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        this.onDone = onDone;
        load();
        hint.textProperty().bind(squaresInBox.asString("Drag a box over %1$s × %1$s of the picture’s own squares"));
        picture().ifPresent(this::makeSteppers);
    }

    public static void show(EncounterEditor editor, Panels panels, MapTools mapTools, Runnable onDone) {
        GridBar bar = new GridBar(editor, panels, mapTools, onDone);
        panels.closePanel();
        panels.openBar(bar);
        mapTools.useTool(bar);
    }

    private Optional<Backdrop> picture() {
        return editor.encounter().board().backdrop();
    }

    @Override
    public void refresh() {
        Board board = editor.encounter().board();
        size.setText("Grid: " + board.columns() + " × " + board.rows() + " squares");
        nudgers.forEach(Stepper::refresh);
        GridLines.of(mapTools.map()).show(board.block());
    }

    private void makeSteppers(Backdrop picture) {
        double pixel = Math.max(1, Math.rint(PictureGrid.of(picture).across() / 70));
        steppers.getChildren()
                .add(titled(
                        "Squares in the box",
                        new Stepper("squares in the box", squaresInBox, 1, 20, 1, String::valueOf)));
        addNudger("Squares across", (now, _) -> decimal(now.columns()), GridBar::withSquareMore);
        addNudger(
                "Pixels a square",
                (_, grid) -> decimal(grid.across()),
                (now, way) -> PictureGrid.of(now)
                        .withSquare(Math.rint(PictureGrid.of(now).across() * 10 + way) / 10));
        addNudger(
                "Shift right",
                (_, grid) -> shift(grid.left(), grid.across()),
                (now, way) -> PictureGrid.of(now).shifted(way * pixel, 0));
        addNudger(
                "Shift down",
                (_, grid) -> shift(grid.top(), grid.down()),
                (now, way) -> PictureGrid.of(now).shifted(0, way * pixel));
    }

    /** With the next whole number of squares across, up or down. */
    private static PictureGrid withSquareMore(Backdrop now, int way) {
        double squares = way > 0 ? Math.floor(now.columns() + 1.01) : Math.ceil(now.columns() - 1.01);
        return PictureGrid.of(now).withSquare(now.pixelWidth() / Math.max(1, squares));
    }

    private void addNudger(
            String title,
            BiFunction<Backdrop, PictureGrid, String> words,
            BiFunction<Backdrop, Integer, PictureGrid> step) {
        Stepper nudger = new Stepper(
                title,
                () -> picture()
                        .map(now -> words.apply(now, PictureGrid.of(now)))
                        .orElse(""),
                way -> picture().ifPresent(now -> editor.send(new SetGrid(step.apply(now, way)))));
        nudgers.add(nudger);
        steppers.getChildren().add(titled(title, nudger));
    }

    private static Node titled(String title, Node control) {
        VBox box = new VBox(2, Parts.line(title, "dim"), control);
        box.setAlignment(Pos.CENTER);
        return box;
    }

    private static String shift(double line, double square) {
        return Math.round(Math.IEEEremainder(line, square)) + " px";
    }

    private static String decimal(double number) {
        return String.format(Locale.US, "%.1f", number).replaceFirst("\\.0$", "");
    }

    @Override
    public void began(Point at) {
        start = at;
    }

    @Override
    public void moved(Point at) {
        double width = at.x() - start.x();
        double height = at.y() - start.y();
        double square = Math.max(Math.abs(width), Math.abs(height)) / squaresInBox.get();
        List<Segment> lines = new ArrayList<>();
        // The inner lines show at once whether the count is the picture's.
        for (double share : shares(width, square)) {
            lines.add(new Segment(start.plus(width * share, 0), start.plus(width * share, height)));
        }
        for (double share : shares(height, square)) {
            lines.add(new Segment(start.plus(0, height * share), start.plus(width, height * share)));
        }
        mapTools.map().sketch(CellSet.NONE, lines);
    }

    private static double[] shares(double length, double square) {
        int count = (int) Math.max(1, Math.round(Math.abs(length) / square));
        return IntStream.rangeClosed(0, count)
                .mapToDouble(line -> (double) line / count)
                .toArray();
    }

    @Override
    public void ended(Point at) {
        cancelled();
        picture()
                .flatMap(picture -> Refusal.of(
                        () -> editor.send(new SetGrid(PictureGrid.boxed(picture, start, at, squaresInBox.get())))))
                .ifPresent(panels::say);
    }

    @Override
    public void cancelled() {
        mapTools.map().sketch(CellSet.NONE, List.of());
    }

    @FXML
    void done() {
        panels.closeBar();
        onDone.run();
    }

    @Override
    public void closed() {
        cancelled();
        GridLines.of(mapTools.map()).hide();
    }
}

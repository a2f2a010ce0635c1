package highground.ui.tablet.tools;

import highground.board.Mark;
import highground.forms.Action;
import highground.geometry.Block;
import highground.seats.Intent;
import highground.ui.tablet.editor.ToolButtons;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Takes the dock's place while someone measures or marks the map. */
public final class ToolsBar extends FxmlPanel<Record> {
    private final Consumer<Intent> intents;
    private final Panels panels;
    private final MapTools mapTools;
    private final ToolButtons<Optional<Mark.Shape>> chosen = new ToolButtons<>(Optional.of(Mark.Shape.RULER));

    private final Button harm = ToolButtons.action("Hurt or heal", "mdi2h-heart-pulse", this::harmCovered);

    @FXML
    private Label hint;

    @FXML
    private HBox tools;

    private ToolsBar(Consumer<Intent> intents, Panels panels, MapTools mapTools) {
        super("Table tools");
        this.intents = intents;
        this.panels = panels;
        this.mapTools = mapTools;
        load();
        chosen.add(Optional.empty(), "Pan", "mdi2h-hand-back-right")
                .add(Optional.of(Mark.Shape.RULER), "Ruler", "mdi2r-ruler")
                .add(Optional.of(Mark.Shape.CIRCLE), "Circle", "mdi2c-circle-outline")
                .add(Optional.of(Mark.Shape.CONE), "Cone", "mdi2a-angle-acute")
                .add(Optional.of(Mark.Shape.LINE), "Line", "mdi2r-ray-start-arrow")
                .add(Optional.of(Mark.Shape.FREEHAND), "Freehand", "mdi2d-draw");
        tools.getChildren().addAll(chosen.buttons());
        tools.getChildren().add(ToolButtons.action("Clear", "mdi2b-broom", this::clear));
        tools.getChildren().add(harm);
        refresh();
    }

    /** Whom the last template covers, for the GM. */
    private List<String> covered() {
        return mapTools.map()
                .view()
                .filter(view -> view.viewer() == Viewer.GM && !view.marks().isEmpty())
                .map(view -> view.marks().getLast().covered())
                .orElse(List.of());
    }

    @Override
    public void refresh() {
        harm.setText("Hurt or heal " + covered().size());
        harm.setVisible(!covered().isEmpty());
    }

    private void harmCovered() {
        intents.accept(new Intent.Take(Action.on(Action.HARM, covered())));
    }

    public static void show(Consumer<Intent> intents, Panels panels, MapTools mapTools) {
        ToolsBar bar = new ToolsBar(intents, panels, mapTools);
        panels.openBar(bar);
        bar.chosen.follow(bar::take);
    }

    private void take(Optional<Mark.Shape> shape) {
        mapTools.useTool(
                shape.map(held -> new Marking(intents, this::board, held)).orElse(null));
        intents.accept(new Intent.Cancel());
        hint.setText(shape.map(ToolsBar::hint).orElse("Drag the ground to move the map."));
    }

    private static String hint(Mark.Shape shape) {
        return switch (shape) {
            case RULER -> "Drag from cell to cell for the range, and the way on foot.";
            case CIRCLE -> "Drag outward from the center to see whom it covers.";
            case CONE -> "Drag from the tip to see whom it covers.";
            case LINE -> "Drag from end to end to see whom it covers.";
            case FREEHAND -> "Draw on the map, for everyone to see.";
        };
    }

    private Block board() {
        return mapTools.map().view().orElseThrow().layout().board().block();
    }

    private void clear() {
        intents.accept(new Intent.WipeMarks());
    }

    @FXML
    void done() {
        panels.closeBar();
    }

    @Override
    public void closed() {
        intents.accept(new Intent.Cancel());
    }
}

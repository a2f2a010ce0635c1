package highground.ui.tablet.editor;

import highground.board.Board;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The editor's tools, with the chosen one's options in a row above them. */
public final class EditorBar extends FxmlPanel<Record> {
    /** In a narrower bar the hint has a line of its own. */
    private static final double WIDE = 1200;

    /** And in one narrower than this, Done joins it there. */
    private static final double NARROW = 1000;

    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;
    private final FloorTools floors;
    private final Tracing tracing = new Tracing();
    private final WallHighlight highlight;
    private final List<Tool> wallTools;
    private final ToolButtons<Optional<Tool>> chosen = new ToolButtons<>(Optional.empty());

    @FXML
    private VBox root;

    @FXML
    private HBox above;

    @FXML
    private HBox below;

    @FXML
    private Button doneButton;

    @FXML
    private Label hintAbove;

    @FXML
    private Label hintBeside;

    @FXML
    private HBox options;

    @FXML
    private HBox tools;

    private EditorBar(EncounterEditor editor, Panels panels, MapTools mapTools, boolean onHeights) {
        super("Edit map");
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        load();
        Board board = editor.onShownFloor().encounter().board();
        floors = new FloorTools(editor, panels, mapTools);
        ArtFill art = new ArtFill(mapTools.pictures());
        art.prepare(board);
        highlight = new WallHighlight(mapTools.map());
        Tool room = WallTools.room(board, art);
        Tool wall = WallTools.wall(board, editor.encounter().unit(), tracing);
        Tool door = WallTools.door(board);
        Tool eraser = GroundTools.eraser();
        wallTools = board.backdrop().isPresent() ? List.of(room, wall, door, eraser) : List.of(wall);
        Tool height = GroundTools.height(editor.encounter().unit(), art);
        chosen.add(Optional.empty(), "Pan", "mdi2h-hand-back-right");
        Stream.of(
                        room,
                        wall,
                        door,
                        height,
                        GroundTools.stairs(),
                        floors.tool(),
                        GroundTools.ground(board, art),
                        GroundTools.terrain(art),
                        GroundTools.props(),
                        LightTools.tool(editor),
                        Landmarks.tool(),
                        eraser)
                .forEach(tool -> chosen.add(Optional.of(tool), tool.name(), tool.icon()));
        chosen.choose(Optional.of(onHeights ? height : room));
        tools.getChildren().addAll(chosen.buttons());
        tools.getChildren()
                .add(ToolButtons.action("Map", "mdi2t-tune", () -> MapSettings.show(editor, panels, mapTools)));
        root.widthProperty().subscribe(width -> {
            Layouts.show(above, width.doubleValue() < WIDE);
            HBox row = width.doubleValue() < NARROW ? above : below;
            if (!row.getChildren().contains(doneButton)) {
                row.getChildren().add(doneButton);
            }
            Layouts.show(hintBeside, width.doubleValue() >= WIDE);
        });
    }

    public static void show(EncounterEditor editor, Panels panels, MapTools mapTools) {
        new EditorBar(editor, panels, mapTools, false).open();
    }

    public static void showHeights(EncounterEditor editor, Panels panels, MapTools mapTools) {
        new EditorBar(editor, panels, mapTools, true).open();
    }

    private void open() {
        panels.openBar(this);
        mapTools.map().traceFloorBelow(true);
        chosen.follow(this::take);
        tracing.anchor().subscribe(this::refresh);
    }

    @Override
    public void refresh() {
        highlight.show(
                chosen.get()
                        .filter(wallTools::contains)
                        .map(_ -> editor.onShownFloor().encounter().board()),
                tracing.anchor().getValue());
    }

    @Override
    public void closed() {
        floors.forget();
        mapTools.map().traceFloorBelow(false);
        highlight.remove();
    }

    private void take(Optional<Tool> tool) {
        floors.forget();
        tracing.endChain();
        refresh();
        mapTools.useTool(tool.map(held -> new Drawing(editor, panels, mapTools.map(), held))
                .orElse(null));
        String hint =
                tool.map(Tool::hint).orElse("Drag the ground to move the map. Figures and doors work as in play.");
        hintAbove.setText(hint);
        hintBeside.setText(hint);
        options.getChildren().clear();
        for (List<Node> group : tool.map(Tool::options).orElse(List.of())) {
            if (!options.getChildren().isEmpty()) {
                options.getChildren().add(new Separator(Orientation.VERTICAL));
            }
            options.getChildren().addAll(group);
        }
        options.getChildren().add(hintBeside);
    }

    @FXML
    void done() {
        panels.closePanel();
        panels.closeBar();
    }
}

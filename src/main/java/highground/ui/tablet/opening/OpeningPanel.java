package highground.ui.tablet.opening;

import highground.board.Board;
import highground.combat.game.Feature;
import highground.combat.seen.Fog;
import highground.forms.Phrases;
import highground.geometry.Segment;
import highground.importers.OpenedMap;
import highground.importers.SceneChoices;
import highground.importers.picture.MissingPicture;
import highground.importers.uvtt.ReadWindows;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.seats.EncounterEditor;
import highground.ui.tablet.fog.FogBar;
import highground.ui.tablet.fog.FogPanel;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.Optional;
import java.util.Set;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** Says what was found and left out, offers to settle what the file could not, and leads on to painting heights. */
public final class OpeningPanel extends FxmlPanel<Record> {
    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;
    private final PictureStore pictures;
    private final PictureFinder finder;
    private final Runnable editHeights;
    private final Runnable editWalls;

    private final Runnable lifeSize;
    private final OpenedMap map;
    private final TilingProgress sharpening;
    private final TitleField title;
    private final GridFinder gridFinder;
    private final NightChoice night;

    @FXML
    private TextField name;

    @FXML
    private VBox choices;

    @FXML
    private ToggleButton asWindows;

    @FXML
    private ToggleButton asDoors;

    @FXML
    private ToggleGroup fogModes;

    @FXML
    private VBox progress;

    @FXML
    private VBox light;

    @FXML
    private VBox leftOut;

    public OpeningPanel(
            EncounterEditor editor,
            Panels panels,
            MapTools mapTools,
            PictureStore pictures,
            PictureFinder finder,
            Runnable editHeights,
            Runnable editWalls,
            Runnable lifeSize,
            OpenedMap map) {
        super("Map opened");
        this.lifeSize = lifeSize;
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        this.pictures = pictures;
        this.finder = finder;
        this.editHeights = editHeights;
        this.editWalls = editWalls;
        this.map = map;
        load();
        title = new TitleField(editor, name);
        gridFinder = new GridFinder(editor, map);
        sharpening = new TilingProgress(progress);
        offer(map.scenes());
        if (map.encounter().floors().count() == 1) {
            offer(map.floors());
        }
        Layouts.show(choices, !choices.getChildren().isEmpty());
        map.leftOut()
                .forEach(sentence -> leftOut.getChildren()
                        .add(Parts.label(editor.encounter().unit().reword(sentence), "small")));
        Layouts.show(leftOut, !map.leftOut().isEmpty());
        int unsure = map.unsureWindows().size();
        String openings = unsure == 1 ? "one opening is." : unsure + " openings are.";
        bind("unsure", unsure == 0 ? "" : "The file does not say what " + openings);
        bind("found", map.found().isEmpty() ? "" : Phrases.capitalized(String.join(", ", map.found()) + "."));
        bind("walls", OpenedMap.hasWalls(map.encounter()));
        bind("attacks", editor.encounter().has(Feature.ATTACK_BUTTON));
        bind("guessed", map.gridIsGuess());
        night = new NightChoice(editor, map, light);
    }

    /** Call it once the map is on the table. One of Highground's own files gets no report unless it lacks its picture. */
    public void show() {
        if (!map.isOurs() || map.pictureIsMissing()) {
            open();
        }
        if (map.gridIsGuess()) {
            gridFinder.start(pictures, finder.whileSameEncounter(), panels::say);
        }
    }

    private void open() {
        gridFinder.whenDone(this::refresh);
        panels.openPanel(this);
    }

    private void showFor(OpenedMap next) {
        new OpeningPanel(editor, panels, mapTools, pictures, finder, editHeights, editWalls, lifeSize, next).show();
    }

    private void offer(SceneChoices offered) {
        if (offered.isOffered()) {
            choices.getChildren().add(new ChoiceRow(editor, panels, offered, node(), this::showFor).node());
        }
    }

    @Override
    public void refresh() {
        Board board = editor.encounter().board();
        title.refresh();
        night.refresh();
        FogPanel.showMode(fogModes, editor);
        bind(
                "size",
                map.format() + " · " + board.columns() + " × " + board.rows() + " squares of "
                        + editor.encounter().unit().show(board.cellWidth()));
        bind(
                "missing",
                map.missingPicture()
                        .filter(_ -> board.backdrop().isEmpty())
                        .map(MissingPicture::sentence)
                        .orElse(""));
        if (map.gridIsGuess()) {
            GridLines.of(mapTools.map()).show(board.block());
        }
        bind("grid", gridFinder.words());
        bind("measured", gridFinder.isOnOffer());
        Set<Segment> unsure = Set.copyOf(map.unsureWindows());
        boolean doors = board.walls().stream().anyMatch(wall -> wall.isDoor() && unsure.contains(wall.line()));
        asWindows.setSelected(!doors);
        asDoors.setSelected(doors);
        sharpening.watch(board.backdrop()
                .flatMap(placed -> pictures.picture(placed.picture()))
                .map(Picture::job));
    }

    @FXML
    void chooseFog(ActionEvent tap) {
        FogPanel.setMode(editor, FogPanel.modeOf((Toggle) tap.getSource()));
        refresh();
    }

    @FXML
    void findPicture() {
        finder.ask(map.missingPicture().orElseThrow());
    }

    @FXML
    void fixGrid() {
        GridBar.show(editor, panels, mapTools, this::open);
    }

    @FXML
    void useMeasuredGrid() {
        gridFinder.lay();
    }

    @FXML
    void readAsWindows() {
        readOpenings(asWindows, false);
    }

    @FXML
    void readAsDoors() {
        readOpenings(asDoors, true);
    }

    private void readOpenings(ToggleButton tapped, boolean doors) {
        if (tapped.isSelected()) {
            editor.send(new ReadWindows(map.unsureWindows(), doors));
        }
        refresh();
    }

    @FXML
    void useMiniatures() {
        FogPanel.setMode(editor, Fog.Mode.BRUSH);
        panels.closePanel(this);
        FogBar.show(editor, panels, mapTools, true);
        lifeSize.run();
    }

    @FXML
    void keepFlat() {
        panels.closePanel(this);
    }

    @FXML
    void drawWalls() {
        panels.closePanel(this);
        editWalls.run();
    }

    @FXML
    void paintHeights() {
        panels.closePanel(this);
        editHeights.run();
    }

    @Override
    public void closed() {
        title.keep();
        gridFinder.whenDone(() -> {});
        sharpening.watch(Optional.empty());
        GridLines.of(mapTools.map()).hide();
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }

    @Override
    public Optional<Node> footer() {
        return map.isOurs() ? Optional.empty() : super.footer();
    }
}

package highground.ui.tablet.opening;

import highground.board.Board;
import highground.combat.game.Feature;
import highground.combat.secrets.SetFogMode;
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
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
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

    @FXML
    private Button walls;

    private final Runnable lifeSize;
    private final OpenedMap map;
    private final TilingProgress sharpening;
    private final TitleField title;
    private final GridFinder gridFinder;
    private final NightChoice night;

    @FXML
    private TextField name;

    @FXML
    private Button measuredGrid;

    @FXML
    private Button miniatures;

    @FXML
    private Label size;

    @FXML
    private Label found;

    @FXML
    private VBox choices;

    @FXML
    private VBox missing;

    @FXML
    private Label missingWords;

    @FXML
    private VBox grid;

    @FXML
    private Label gridWords;

    @FXML
    private VBox windows;

    @FXML
    private Label windowWords;

    @FXML
    private ToggleButton asWindows;

    @FXML
    private ToggleButton asDoors;

    @FXML
    private ToggleButton bySight;

    @FXML
    private ToggleButton byBrush;

    @FXML
    private ToggleButton noFog;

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
        map.missingPicture().map(MissingPicture::sentence).ifPresent(missingWords::setText);
        int unsure = map.unsureWindows().size();
        windowWords.setText(
                "The file does not say what " + (unsure == 1 ? "one opening is." : unsure + " openings are."));
        Layouts.show(windows, unsure > 0);
        Layouts.show(bySight, OpenedMap.hasWalls(map.encounter()));
        Layouts.show(walls, !OpenedMap.hasWalls(map.encounter()));
        Layouts.show(miniatures, !editor.encounter().has(Feature.ATTACK_BUTTON));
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
        Fog.Mode fog = editor.encounter().fog().mode();
        bySight.setSelected(fog == Fog.Mode.SIGHT);
        byBrush.setSelected(fog == Fog.Mode.BRUSH);
        noFog.setSelected(fog == Fog.Mode.NONE);
        size.setText(map.format() + " · " + board.columns() + " × " + board.rows() + " squares of "
                + editor.encounter().unit().show(board.cellWidth()));
        found.setText(Phrases.capitalized(String.join(", ", map.found()) + "."));
        Layouts.show(found.getParent(), !map.found().isEmpty());
        Layouts.show(missing, map.pictureIsMissing() && board.backdrop().isEmpty());
        Layouts.show(grid, map.gridIsGuess());
        if (map.gridIsGuess()) {
            GridLines.of(mapTools.map()).show(board.block());
        }
        gridWords.setText(gridFinder.words());
        Layouts.show(measuredGrid, gridFinder.isOnOffer());
        Set<Segment> unsure = Set.copyOf(map.unsureWindows());
        boolean doors = board.walls().stream().anyMatch(wall -> wall.isDoor() && unsure.contains(wall.line()));
        asWindows.setSelected(!doors);
        asDoors.setSelected(doors);
        sharpening.watch(board.backdrop()
                .flatMap(placed -> pictures.picture(placed.picture()))
                .map(Picture::job));
    }

    @FXML
    void fogBySight() {
        chooseFog(Fog.Mode.SIGHT);
    }

    @FXML
    void fogByBrush() {
        chooseFog(Fog.Mode.BRUSH);
    }

    @FXML
    void noFog() {
        chooseFog(Fog.Mode.NONE);
    }

    private void chooseFog(Fog.Mode mode) {
        if (editor.encounter().fog().mode() != mode) {
            editor.send(new SetFogMode(mode));
        }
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
        chooseFog(Fog.Mode.BRUSH);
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

package highground.ui.tablet.opening;

import highground.board.Board;
import highground.geometry.Segment;
import highground.importers.Choices;
import highground.importers.MissingPicture;
import highground.importers.OpenedMap;
import highground.importers.ReadWindows;
import highground.importers.SetPicture;
import highground.pictures.Picture;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;

/** Says what was found and left out, offers to settle what the file could not, and leads on to painting heights. */
public final class OpeningPanel implements Panel {
    private final Desk desk;
    private final OpenedMap map;
    private final Parent node;
    private final SharpeningBox sharpening;
    private final HBox footer;

    @FXML
    private Label name;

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
    private VBox progress;

    @FXML
    private VBox leftOut;

    private OpeningPanel(Desk desk, OpenedMap map) {
        this.desk = desk;
        this.map = map;
        node = Layouts.load(this);
        sharpening = new SharpeningBox(progress);
        footer = new HBox(
                8,
                Parts.wide(Parts.button("Paint heights", "mdi2t-terrain", this::paintHeights, "primary")),
                Parts.button("Keep it flat", "", desk::closePanel));
        offer("Scene", map.scenes());
        offer("Floor", map.floors());
        Layouts.show(choices, !choices.getChildren().isEmpty());
        map.leftOut().forEach(sentence -> leftOut.getChildren().add(Parts.label(sentence, "small")));
        Layouts.show(leftOut, !map.leftOut().isEmpty());
        map.missingPicture().map(MissingPicture::sentence).ifPresent(missingWords::setText);
        int unsure = map.unsureWindows().size();
        windowWords.setText(
                "The file does not say what " + (unsure == 1 ? "one opening is." : unsure + " openings are."));
        Layouts.show(windows, unsure > 0);
    }

    /** Call it once the map is on the desk. One of Highground's own files gets no report unless it lacks its picture. */
    public static void show(Desk desk, OpenedMap map) {
        if (!map.isOurs() || map.pictureIsMissing()) {
            desk.openPanel(new OpeningPanel(desk, map));
        }
    }

    private void offer(String what, Choices offered) {
        if (offered.isOffered()) {
            choices.getChildren().add(new ChoiceRow(desk, what, offered, node).node());
        }
    }

    @Override
    public void refresh() {
        Board board = desk.encounter().board();
        name.setText(desk.encounter().name());
        size.setText(
                map.format() + " · " + board.columns() + " × " + board.rows() + " squares of " + board.cellWidth());
        String things = String.join(", ", map.found()) + ".";
        found.setText(Character.toUpperCase(things.charAt(0)) + things.substring(1));
        Layouts.show(found.getParent(), !map.found().isEmpty());
        Layouts.show(missing, map.pictureIsMissing() && board.backdrop().isEmpty());
        Layouts.show(grid, map.gridIsGuess());
        if (map.gridIsGuess()) {
            GridLines.of(desk.map()).show(board.block());
        }
        gridWords.setText(
                board.backdrop().equals(map.encounter().board().backdrop())
                        ? map.gridGuess().orElse("") + " Do the blue lines lie on the picture’s squares?"
                        : "Set by you.");
        Set<Segment> unsure = Set.copyOf(map.unsureWindows());
        boolean doors = board.walls().stream().anyMatch(wall -> wall.isDoor() && unsure.contains(wall.line()));
        asWindows.setSelected(!doors);
        asDoors.setSelected(doors);
        sharpening.watch(board.backdrop()
                .flatMap(placed -> desk.pictures().picture(placed.picture()))
                .map(Picture::cutting));
    }

    @FXML
    void findPicture() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Find the map’s picture");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                "Pictures", "*.png", "*.jpg", "*.jpeg", "*.webp", "*.PNG", "*.JPG", "*.JPEG", "*.WEBP"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        File folder = new File(Settings.all(desk).text("folder", ""));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        File file = chooser.showOpenDialog(node.getScene().getWindow());
        if (file != null) {
            usePicture(desk, map.missingPicture().orElseThrow(), file.toPath());
        }
    }

    static void usePicture(Desk desk, MissingPicture place, Path file) {
        String encounter = desk.encounterId();
        OffThread.run(
                () -> place.filledFrom(file, desk.pictures()),
                picture -> {
                    if (encounter.equals(desk.encounterId())
                            && desk.send(new SetPicture(picture))
                            && !place.suits(picture)) {
                        desk.say(
                                "That picture has another shape than the map, so it was stretched. Undo takes it off.");
                    }
                },
                desk::say);
    }

    @FXML
    void fixGrid() {
        GridBar.show(desk, () -> show(desk, map));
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
            desk.send(new ReadWindows(map.unsureWindows(), doors));
        }
        refresh();
    }

    private void paintHeights() {
        desk.closePanel();
        desk.editHeights();
    }

    @Override
    public void closed() {
        sharpening.watch(Optional.empty());
        GridLines.of(desk.map()).hide();
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }

    @Override
    public String title() {
        return "Map opened";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public Optional<Node> footer() {
        if (map.isOurs()) {
            return Optional.empty();
        }
        return Optional.of(new VBox(
                8, Parts.label("The ground is flat so far. Give it ledges, stairs and roofs.", "dim"), footer));
    }
}

package highground.ui.tablet.screen;

import highground.board.Backdrop;
import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.importers.SetPicture;
import highground.pictures.PictureStore;
import highground.scenario.AnyFile;
import highground.storage.LostPictures;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.view.Viewer;
import java.nio.file.Path;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A line above the game for as long as one of the encounter's pictures is missing or damaged, with the way to mend it. */
final class PictureNotice {
    private final TabletSeat seat;
    private final Panels panels;
    private final PictureStore pictures;
    private final Rulesets games;
    private final Runnable redraw;
    private LostPictures lost = LostPictures.NONE;
    /** Counts the encounters opened, so that a slow answer about an earlier one is dropped. */
    private int opening;

    @FXML
    private HBox root;

    @FXML
    private Label words;

    @FXML
    private Button find;

    PictureNotice(TabletSeat seat, Panels panels, PictureStore pictures, Rulesets games, Runnable redraw) {
        this.seat = seat;
        this.panels = panels;
        this.pictures = pictures;
        this.games = games;
        this.redraw = redraw;
        Layouts.load(this);
        draw();
    }

    Node node() {
        return root;
    }

    void opened() {
        opening++;
        dismiss();
        check();
    }

    private void check() {
        int mine = opening;
        Encounter encounter = seat.encounter();
        OffThread.run(
                () -> LostPictures.of(encounter, pictures),
                found -> {
                    if (mine == opening) {
                        lost = found;
                        draw();
                    }
                },
                panels::say);
    }

    /** Only the GM may look through the files. */
    void draw() {
        words.setText(lost.sentences());
        Layouts.show(find, lost.hasMap() && seat.viewer() == Viewer.GM);
        Layouts.show(root, !lost.isEmpty());
    }

    @FXML
    void dismiss() {
        lost = LostPictures.NONE;
        draw();
    }

    @FXML
    void findPicture() {
        panels.chooseFile(new FileRequest(FileRequest.Kind.LOST_PICTURE, this::takeFrom));
    }

    /** Opening the original is what mends the store, whether it is a picture or a map with one inside. */
    private void takeFrom(Path file) {
        int mine = opening;
        OffThread.run(
                () -> new AnyFile(games, pictures)
                        .open(file)
                        .encounter()
                        .board()
                        .backdrop(),
                found -> {
                    if (mine == opening) {
                        found.ifPresentOrElse(this::use, () -> panels.say(file.getFileName() + " has no picture."));
                        redraw.run();
                        check();
                    }
                },
                panels::say);
    }

    private void use(Backdrop found) {
        Backdrop old = seat.encounter().floors().pictures().stream()
                .filter(placed -> placed.picture().equals(found.picture()))
                .findFirst()
                .or(() -> seat.onShownFloor().encounter().board().backdrop())
                .orElse(found);
        if (old.picture().equals(found.picture())) {
            panels.say("The picture is mended.");
        } else if (seat.onShownFloor()
                .send(new SetPicture(new Backdrop(
                        found.picture(),
                        found.pixelWidth(),
                        found.pixelHeight(),
                        old.corner(),
                        old.columns(),
                        old.rows())))) {
            panels.say("That is not the very same picture, but it now lies in its place. Undo takes it off.");
        }
    }
}

package highground.ui.tablet.files;

import highground.storage.PathEncoding;
import highground.ui.tablet.parts.DragToScroll;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Settings;
import highground.ui.touch.FxmlController;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Takes the place of the system's file chooser, whose rows are too small for a finger. */
public final class FilePage extends FxmlController {
    private final FileRequest request;
    private final Settings settings;
    private final Consumer<String> say;
    private final Runnable close;
    private final PlaceList places;
    private final FileList list;
    private final Optional<SaveBar> saving;
    private Optional<Path> folder = Optional.empty();
    /** Empty while the folder is being read. */
    private Optional<Listing> listing = Optional.empty();

    private boolean byName;
    private boolean stopped;

    @FXML
    private Label title;

    @FXML
    private ScrollPane placeScroll;

    @FXML
    private Pane placeBox;

    @FXML
    private ToggleButton everything;

    @FXML
    private Button up;

    @FXML
    private Label folderName;

    @FXML
    private Label count;

    @FXML
    private TextField search;

    @FXML
    private Button order;

    @FXML
    private ScrollPane scroll;

    @FXML
    private Pane sheet;

    @FXML
    private Label notice;

    @FXML
    private Pane column;

    public FilePage(FileRequest request, Settings settings, Consumer<String> say, Runnable close) {
        this.say = say;
        this.request = request;
        this.settings = settings;
        this.close = close;
        load();
        title.setText(request.title());
        saving = request.kind() == FileRequest.Kind.SAVE
                ? Optional.of(new SaveBar(request, this::choose))
                : Optional.empty();
        saving.ifPresent(bar -> column.getChildren().add(bar.node()));
        DragToScroll.enable(placeScroll);
        places = new PlaceList(placeBox, this::go);
        list = new FileList(scroll, sheet, this::tapped);
        search.textProperty().subscribe(_ -> draw());
        places.start(this::begin);
    }

    /** Ends the work in the background, once the page has been taken away. */
    public void stop() {
        stopped = true;
        places.stop();
        list.show(List.of());
    }

    /** The last folder may have been on a drive that is unplugged now. */
    private void begin(Path usual) {
        read(settings.lastFolder(request.kind()).orElse(usual), found -> {
            if (found.failure().isPresent()) {
                go(usual);
            } else {
                show(found);
            }
        });
    }

    private void go(Path next) {
        read(next, this::show);
    }

    private void read(Path next, Consumer<Listing> then) {
        folder = Optional.of(next);
        listing = Optional.empty();
        folderName.setText(Listing.nameOf(next));
        up.setDisable(next.getParent() == null);
        places.mark(next);
        saving.ifPresent(bar -> bar.enter(next));
        search.clear();
        draw();
        OffThread.run(
                () -> Listing.of(next),
                found -> {
                    // A slow drive may answer after the user has gone elsewhere.
                    if (!stopped && folder.equals(Optional.of(next))) {
                        then.accept(found);
                    }
                },
                _ -> {});
    }

    private void show(Listing found) {
        listing = Optional.of(found);
        draw();
    }

    @FXML
    void draw() {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        List<Listing.Entry> all = listing.map(Listing::entries).orElse(List.of());
        List<Listing.Entry> shown = all.stream()
                .filter(entry -> everything.isSelected() || suits(entry))
                .filter(entry -> entry.name().toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(byName ? Listing.BY_NAME : Listing.NEWEST_FIRST)
                .toList();
        list.show(shown);
        count.setText(listing.isEmpty() ? "Reading…" : counted(shown.size(), all.size()));
        notice.setText(listing.map(found -> found.failure().orElse(whyEmpty(all, wanted)))
                .orElse(""));
        notice.setVisible(shown.isEmpty() && listing.isPresent());
    }

    private boolean suits(Listing.Entry entry) {
        return saving.map(bar -> entry.isFolder() || bar.suits(entry.name()))
                .orElseGet(() -> entry.type().suits(request.kind()));
    }

    private static String counted(int shown, int all) {
        return (shown < all ? String.format(Locale.US, "%,d of ", shown) : "")
                + String.format(Locale.US, all == 1 ? "%,d item" : "%,d items", all);
    }

    private String whyEmpty(List<Listing.Entry> all, String wanted) {
        if (all.isEmpty()) {
            return "This folder is empty.";
        }
        if (!wanted.isEmpty()) {
            return "No name here has “" + wanted + "” in it.";
        }
        if (saving.isPresent()) {
            return "No file of this kind is here yet.";
        }
        return "Nothing here is named like a " + (request.kind().takesMaps() ? "map" : "picture")
                + ". “All files” shows the rest.";
    }

    private void tapped(Listing.Entry entry) {
        if (entry.isFolder()) {
            go(entry.path());
        } else {
            saving.ifPresentOrElse(bar -> bar.setName(entry.name()), () -> choose(entry.path()));
        }
    }

    private void choose(Path file) {
        Optional.ofNullable(file.getParent()).ifPresent(parent -> settings.rememberFolder(request.kind(), parent));
        close.run();
        request.chosen().accept(file);
    }

    @FXML
    void goUp() {
        folder.map(Path::getParent).ifPresent(this::go);
    }

    @FXML
    void switchOrder() {
        byName = !byName;
        order.setText(byName ? "A to Z" : "Newest");
        draw();
    }

    @FXML
    void useSystemChooser() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(request.title());
        saving.map(SaveBar::fileName).ifPresent(chooser::setInitialFileName);
        folder.map(Path::toFile).filter(File::isDirectory).ifPresent(chooser::setInitialDirectory);
        Window window = node().getScene().getWindow();
        try {
            File file = saving.isPresent() ? chooser.showSaveDialog(window) : chooser.showOpenDialog(window);
            if (file != null) {
                saving.ifPresentOrElse(bar -> bar.saveAsTyped(file.toPath()), () -> choose(file.toPath()));
            }
        } catch (InvalidPathException invalid) {
            say.accept(PathEncoding.refusal(invalid).getMessage());
        } catch (UnsupportedOperationException _) {
            say.accept("This system has no file chooser of its own.");
        }
    }

    @FXML
    void cancel() {
        close.run();
    }

    @FXML
    void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            // Else it would go on to close the panel beneath.
            event.consume();
            cancel();
        }
    }
}

package highground.ui.tablet.library;

import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.storage.Library;
import highground.storage.ReadyMaps;
import highground.storage.UnusableFile;
import highground.ui.tablet.parts.DragToScroll;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Parts;
import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;

public final class LibraryPage {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    private final PictureStore pictures;
    private final Consumer<String> say;
    private final Library library;
    private final ReadyMaps readyMaps;
    private final Librarian librarian;
    private final Exports exports;
    private final Parent node;
    private final Deque<Runnable> undrawn = new ArrayDeque<>();
    private final Deque<Library.Entry> deleted = new ArrayDeque<>();
    private boolean drawing;

    @FXML
    private ScrollPane scroll;

    @FXML
    private Button bringBack;

    @FXML
    private FlowPane own;

    @FXML
    private FlowPane ready;

    public LibraryPage(
            PictureStore pictures,
            Consumer<String> say,
            Library library,
            ReadyMaps readyMaps,
            Librarian librarian,
            Exports exports) {
        this.exports = exports;
        this.pictures = pictures;
        this.say = say;
        this.library = library;
        this.readyMaps = readyMaps;
        this.librarian = librarian;
        node = Layouts.load(this);
        DragToScroll.enable(scroll);
        list();
        readyMaps.names().forEach(this::listReady);
    }

    public Node node() {
        return node;
    }

    private void list() {
        own.getChildren().setAll(library.entries().stream().map(this::tile).toList());
        Layouts.show(bringBack, !deleted.isEmpty());
        bringBack.setText(
                deleted.isEmpty()
                        ? ""
                        : "Undo: bring back “" + deleted.getLast().name() + "”");
    }

    private void listReady(String file) {
        attempt(() -> {
            Encounter map = readyMaps.read(file);
            MapTile tile = new MapTile(map.name(), "", () -> librarian.tryOut(map));
            ready.getChildren().add(tile);
            drawLater(tile, () -> map);
        });
    }

    private Node tile(Library.Entry entry) {
        MapTile tile = new MapTile(
                entry.name(),
                DAY.format(entry.lastPlayed().atZone(ZoneId.systemDefault())),
                () -> librarian.resume(entry.id()));
        Layouts.style(tile, "current", entry.id().equals(librarian.id()));
        tile.addButtons(
                Parts.iconButton(
                        "Rename " + entry.name(),
                        "mdi2p-pencil-outline",
                        () -> tile.askName(
                                entry.name(), name -> change(entry, () -> library.rename(entry.id(), name)))),
                Parts.iconButton(
                        "Duplicate " + entry.name(),
                        "mdi2c-content-copy",
                        () -> change(entry, () -> library.duplicate(entry.id()))),
                Parts.iconButton(
                        "Export " + entry.name(),
                        "mdi2e-export-variant",
                        () -> exports.export(entry.name(), () -> library.peek(entry.id()))),
                Parts.iconButton(
                        "Delete " + entry.name(),
                        "mdi2d-delete-outline",
                        () -> change(entry, () -> {
                            library.delete(entry.id());
                            deleted.add(entry);
                        })));
        drawLater(tile, () -> library.peek(entry.id()));
        return tile;
    }

    /** One at a time, so that the page answers touches while a long library fills in. */
    private void drawLater(MapTile tile, OffThread.Work<Encounter> read) {
        undrawn.add(() -> OffThread.run(
                () -> withPreview(read.run()),
                encounter -> {
                    // Not the tile's scene: it has none until the scroll pane has been laid out.
                    if (node.getScene() != null) {
                        tile.draw(pictures, encounter);
                    }
                    drawNext();
                },
                why -> {
                    tile.showUnreadable(why);
                    drawNext();
                }));
        if (!drawing) {
            drawNext();
        }
    }

    /** Decodes the picture here, so that drawing the thumbnail does not do it on the UI thread. */
    private Encounter withPreview(Encounter encounter) {
        Optional<Picture> picture = encounter.board().backdrop().flatMap(placed -> pictures.picture(placed.picture()));
        try {
            if (picture.isPresent()) {
                picture.get().prepare();
            }
        } catch (IOException _) {
            // The thumbnail then shows the map without it.
        }
        return encounter;
    }

    private void drawNext() {
        drawing = !undrawn.isEmpty();
        if (drawing) {
            undrawn.removeFirst().run();
        }
    }

    private interface FileChange {
        void run() throws UnusableFile;
    }

    private void change(Library.Entry entry, FileChange change) {
        attempt(change);
        if (entry.id().equals(librarian.id())) {
            librarian.reload();
        }
        list();
    }

    private void attempt(FileChange change) {
        try {
            change.run();
        } catch (UnusableFile | Refusal failure) {
            say.accept(String.valueOf(failure.getMessage()));
        }
    }

    @FXML
    void bringBack() {
        Library.Entry entry = deleted.removeLast();
        change(entry, () -> library.restore(entry.id()));
    }

    @FXML
    void carryOn() {
        librarian.hideLibrary();
    }

    @FXML
    void askForNew() {
        librarian.askForNew();
    }

    @FXML
    void chooseFile() {
        librarian.chooseFile();
    }
}

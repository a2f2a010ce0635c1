package highground.ui.tablet.screen;

import highground.combat.Rulesets;
import highground.importers.OpenedMap;
import highground.pictures.PictureStore;
import highground.scenario.AnyFile;
import highground.ui.tablet.parts.OffThread;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;

/** Reads a file that is chosen, dropped on the window, or named at launch. */
final class FileOpener {
    private final Rulesets games;
    private final PictureStore pictures;
    private final Consumer<String> say;
    private final Consumer<OpenedMap> opened;

    FileOpener(Rulesets games, PictureStore pictures, Consumer<String> say, Consumer<OpenedMap> opened) {
        this.games = games;
        this.pictures = pictures;
        this.say = say;
        this.opened = opened;
    }

    /** Only the GM may put another map on the table. */
    void acceptDrops(Scene scene, Supplier<Viewer> viewer) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && viewer.get() == Viewer.GM) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .ifPresent(dropped -> OffThread.run(dropped::toPath, this::open, say));
            event.setDropCompleted(true);
        });
    }

    void open(Path file) {
        say.accept("Opening " + file.getFileName() + "…");
        OffThread.run(
                () -> new AnyFile(games, pictures).open(file),
                map -> {
                    opened.accept(map);
                    say.accept("Opened " + file.getFileName() + ".");
                },
                say);
    }
}

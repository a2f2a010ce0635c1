package highground.ui.tablet.opening;

import highground.importers.MissingPicture;
import highground.importers.SetPicture;
import highground.pictures.PictureStore;
import highground.seats.Preparation;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks for the picture that a map's file lacks, and lays it under the map. */
public final class PictureFinder {
    private final Preparation preparation;
    private final Supplier<String> encounterId;
    private final PictureStore pictures;
    private final Settings settings;
    private final Consumer<String> say;

    public PictureFinder(
            Preparation preparation,
            Supplier<String> encounterId,
            PictureStore pictures,
            Settings settings,
            Consumer<String> say) {
        this.preparation = preparation;
        this.encounterId = encounterId;
        this.pictures = pictures;
        this.settings = settings;
        this.say = say;
    }

    /** True for as long as the encounter that is on the table now stays there. */
    BooleanSupplier whileSameEncounter() {
        String encounter = encounterId.get();
        return () -> encounter.equals(encounterId.get());
    }

    void ask(Window owner, MissingPicture place) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Find the map’s picture");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                "Pictures", "*.png", "*.jpg", "*.jpeg", "*.webp", "*.PNG", "*.JPG", "*.JPEG", "*.WEBP"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        settings.lastFolder().ifPresent(chooser::setInitialDirectory);
        File file = chooser.showOpenDialog(owner);
        if (file != null) {
            use(place, file.toPath());
        }
    }

    private void use(MissingPicture place, Path file) {
        BooleanSupplier stillOpen = whileSameEncounter();
        OffThread.run(
                () -> place.filledFrom(file, pictures),
                picture -> {
                    // Another encounter may have been opened while the picture was read.
                    if (stillOpen.getAsBoolean()
                            && preparation.send(new SetPicture(picture))
                            && !place.suits(picture)) {
                        say.accept(
                                "That picture has another shape than the map, so it was stretched. Undo takes it off.");
                    }
                },
                say);
    }
}

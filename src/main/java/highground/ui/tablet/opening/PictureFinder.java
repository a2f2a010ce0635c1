package highground.ui.tablet.opening;

import highground.importers.picture.MissingPicture;
import highground.importers.picture.SetPicture;
import highground.pictures.PictureStore;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Asks for the picture that a map's file lacks, and lays it under the map. */
public final class PictureFinder {
    private final EncounterEditor editor;
    private final Supplier<String> encounterId;
    private final PictureStore pictures;
    private final Panels panels;

    public PictureFinder(EncounterEditor editor, Supplier<String> encounterId, PictureStore pictures, Panels panels) {
        this.editor = editor;
        this.encounterId = encounterId;
        this.pictures = pictures;
        this.panels = panels;
    }

    /** True for as long as the encounter that is on the table now stays there. */
    BooleanSupplier whileSameEncounter() {
        String encounter = encounterId.get();
        return () -> encounter.equals(encounterId.get());
    }

    void ask(MissingPicture place) {
        panels.chooseFile(new FileRequest(FileRequest.Kind.MAP_PICTURE, file -> use(place, file)));
    }

    private void use(MissingPicture place, Path file) {
        BooleanSupplier stillOpen = whileSameEncounter();
        OffThread.run(
                () -> place.filledFrom(file, pictures),
                picture -> {
                    // Another encounter may have been opened while the picture was read.
                    if (stillOpen.getAsBoolean() && editor.send(new SetPicture(picture)) && !place.suits(picture)) {
                        panels.say(
                                "That picture has another shape than the map, so it was stretched. Undo takes it off.");
                    }
                },
                panels::say);
    }
}

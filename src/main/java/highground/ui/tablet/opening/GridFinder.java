package highground.ui.tablet.opening;

import highground.board.Backdrop;
import highground.importers.OpenedMap;
import highground.importers.picture.GridGuess;
import highground.importers.picture.SetGrid;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.OffThread;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Measures a picture's grid while the map is already on the table, and lays it unless the GM was quicker. */
final class GridFinder {
    private final EncounterEditor editor;
    private final OpenedMap opened;
    private Optional<OpenedMap> measured = Optional.empty();
    private Runnable listener = () -> {};

    GridFinder(EncounterEditor editor, OpenedMap opened) {
        this.editor = editor;
        this.opened = opened;
    }

    /** Goes on when the panel is closed, for as long as the same encounter is on the table. */
    void start(PictureStore pictures, BooleanSupplier stillOpen, Consumer<String> say) {
        OffThread.run(
                () -> {
                    awaitFirstLook(pictures);
                    return opened.measured(pictures);
                },
                map -> {
                    measured = Optional.of(map);
                    if (stillOpen.getAsBoolean()) {
                        arrived(say);
                    }
                },
                say);
    }

    private void awaitFirstLook(PictureStore pictures) {
        Optional<Picture> picture = pictureOf(opened).flatMap(placed -> pictures.picture(placed.picture()));
        try {
            if (picture.isPresent()) {
                picture.get().prepare();
            }
        } catch (IOException _) {
            // The measuring fails in the same way, and says so.
        }
    }

    private void arrived(Consumer<String> say) {
        if (liesAsIn(opened) && isOnOffer()) {
            if (editor.encounter().figures().isEmpty()) {
                lay();
            } else {
                say.accept("The picture has another grid, but figures stand on this one, so it stays.");
            }
        }
        listener.run();
    }

    void whenDone(Runnable next) {
        listener = next;
    }

    /** Whether a grid was found that the map does not have. */
    boolean isOnOffer() {
        return found().isPresent() && !liesAsIn(measured.orElseThrow());
    }

    void lay() {
        found().ifPresent(guess -> editor.send(new SetGrid(guess.grid())));
    }

    String words() {
        OpenedMap source = measured.filter(this::liesAsIn).orElse(opened);
        if (!liesAsIn(source)) {
            return "Set by you.";
        }
        return source.gridGuess().map(GridGuess::words).orElse("")
                + (measured.isEmpty()
                        ? " Looking for lines in the picture…"
                        : " Do the blue lines lie on the picture’s squares?");
    }

    private Optional<GridGuess> found() {
        return measured.flatMap(OpenedMap::gridGuess).filter(GridGuess::isMeasured);
    }

    private boolean liesAsIn(OpenedMap map) {
        return editor.encounter().board().backdrop().equals(pictureOf(map));
    }

    private static Optional<Backdrop> pictureOf(OpenedMap map) {
        return map.encounter().board().backdrop();
    }
}

package highground.ui.tablet.files;

import highground.lists.Lists;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Parts;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/** The buttons for the user's folders and drives. A drive that is plugged in meanwhile joins them. */
final class PlaceList {
    private final Pane box;
    private final Consumer<Path> go;
    private final PauseTransition nextLook = new PauseTransition(Duration.seconds(2));
    private List<Place> own = List.of();
    private List<Place> drives = List.of();
    private Optional<Path> current = Optional.empty();
    private boolean stopped;

    PlaceList(Pane box, Consumer<Path> go) {
        this.box = box;
        this.go = go;
        nextLook.setOnFinished(_ -> lookForDrives());
    }

    /** Tells of the first place, once it is known. */
    void start(Consumer<Path> first) {
        OffThread.run(
                Place::own,
                found -> {
                    own = found;
                    draw();
                    first.accept(found.getFirst().folder());
                    lookForDrives();
                },
                _ -> {});
    }

    void stop() {
        stopped = true;
        nextLook.stop();
    }

    private void lookForDrives() {
        OffThread.run(
                Place::drives,
                found -> {
                    if (!found.equals(drives)) {
                        drives = found;
                        draw();
                    }
                    if (!stopped) {
                        nextLook.playFromStart();
                    }
                },
                _ -> {});
    }

    /** Marks the nearest place that holds this folder. */
    void mark(Path folder) {
        current = Optional.of(folder);
        draw();
    }

    private void draw() {
        List<Place> all = Lists.concat(own, drives);
        Optional<Place> here = current.flatMap(folder -> all.stream()
                .filter(place -> folder.startsWith(place.folder()))
                .max(Comparator.comparingInt(place -> place.folder().getNameCount())));
        box.getChildren().clear();
        for (Place place : all) {
            Button button = Parts.button(place.name(), place.icon(), () -> go.accept(place.folder()), "place");
            Layouts.style(button, "current", here.equals(Optional.of(place)));
            box.getChildren().add(button);
        }
    }
}

package highground.ui.tablet.parts;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What can be laid over the map: the side panel, a bar in the dock's place, and a passing sentence. */
public interface Panels {
    /** Slides a panel in at the side of the map, in place of any other. */
    void openPanel(Panel panel);

    void closePanel();

    /** Closes this panel if it is still the open one, and leaves alone any that has taken its place. */
    void closePanel(Panel panel);

    /** Puts a panel's node in the dock's place. Its title and footer are not shown. */
    void openBar(Panel bar);

    void closeBar();

    /** Covers the screen with the page of files. Whatever is open stays open beneath it. */
    void chooseFile(FileRequest request);

    /** Asks where to write a file. The name has its ending, and may hold any text. Nothing is called on a cancel. */
    default void chooseSaveFile(String title, String suggestedName, Consumer<Path> chosen) {
        chooseFile(new FileRequest(FileRequest.Kind.SAVE, title, suggestedName, List.of(), chosen));
    }

    /** Reads something off the UI thread. If that takes a while, it shows how far it is, and can be cancelled. */
    <T> void read(String doing, OffThread.Work<T> work, Consumer<T> done);

    /** Shows one sentence for a few seconds. */
    void say(String sentence);
}

package highground.importers;

import highground.forms.Refusal;
import highground.storage.UnusableFile;
import java.util.List;
import java.util.function.IntFunction;

/** The scenes of a pack, floors of a scene or pages of a PDF, of which one is open. Another is read when it is picked. */
public record SceneChoices(String what, List<String> names, int chosen, IntFunction<OpenedMap> opener) {
    public static final SceneChoices NONE = new SceneChoices("", List.of(), 0, number -> {
        throw new Refusal("There is nothing else in this file.");
    });

    public SceneChoices {
        names = List.copyOf(names);
    }

    public boolean isOffered() {
        return names.size() > 1;
    }

    /** May copy a picture, so it belongs off the UI thread. */
    public OpenedMap open(int number) throws UnusableFile {
        try {
            return opener.apply(number);
        } catch (Refusal refusal) {
            throw new UnusableFile(names.get(number), MapFiles.cause(refusal));
        }
    }
}

package highground.ui.tablet.parts;

import highground.forms.Field;
import highground.forms.Values;
import highground.storage.Preferences;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** The choices that belong to this tablet rather than to an encounter. */
public final class Settings {
    public static final Field.Toggle HINTS = new Field.Toggle("hints", "Tactical hints while a token is held", true);
    public static final Field.Toggle MOTION = new Field.Toggle("motion", "Animate moves and blows here", true);
    public static final Field.Toggle MIRRORED = new Field.Toggle("mirrored", "The TV mirrors this screen", false);
    private static final String KEY = "tablet";

    private final Preferences preferences;

    public Settings(Preferences preferences) {
        this.preferences = preferences;
    }

    public Values all() {
        return preferences.group(KEY);
    }

    public void set(String key, Object value) {
        preferences.put(KEY, all().with(key, value));
    }

    public boolean isOn(Field.Toggle setting) {
        return all().flag(setting.key(), setting.usual());
    }

    /** Where such a file was last chosen from. The folder may be gone. */
    public Optional<Path> lastFolder(FileRequest.Kind kind) {
        try {
            return Optional.of(Path.of(all().text(folderKey(kind), ""))).filter(Path::isAbsolute);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    public void rememberFolder(FileRequest.Kind kind, Path folder) {
        set(folderKey(kind), folder.toString());
    }

    private static String folderKey(FileRequest.Kind kind) {
        return switch (kind) {
            case PORTRAIT -> "portraitFolder";
            case HANDOUT, CURTAIN, MONSTERS -> "handoutFolder";
            case SAVE -> "saveFolder";
            case MAP, FLOOR, MAP_PICTURE, LOST_PICTURE -> "folder";
        };
    }
}

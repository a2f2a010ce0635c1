package highground.ui.tablet.parts;

import highground.forms.Field;
import highground.forms.Values;
import highground.storage.Preferences;
import java.io.File;
import java.util.Optional;

/** The choices that belong to this tablet rather than to an encounter. */
public final class Settings {
    public static final Field.Toggle HINTS = new Field.Toggle("hints", "Tactical hints while a token is held", true);
    public static final Field.Toggle MOTION = new Field.Toggle("motion", "Animate moves and blows here", true);
    public static final Field.Toggle MIRRORED = new Field.Toggle("mirrored", "The TV mirrors this screen", false);
    private static final String KEY = "tablet";
    private static final String FOLDER = "folder";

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

    /** Where a map was last chosen from, if that folder is still there. */
    public Optional<File> lastFolder() {
        return Optional.of(new File(all().text(FOLDER, ""))).filter(File::isDirectory);
    }

    public void rememberFolderOf(File chosen) {
        set(FOLDER, String.valueOf(chosen.getParent()));
    }
}

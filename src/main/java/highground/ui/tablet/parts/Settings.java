package highground.ui.tablet.parts;

import highground.forms.Field;
import highground.forms.Values;

/** The choices that belong to this tablet rather than to an encounter. */
public final class Settings {
    public static final Field.Toggle HINTS = new Field.Toggle("hints", "Tactical hints while a token is held", true);
    public static final Field.Toggle MOTION = new Field.Toggle("motion", "Animate moves and blows here", true);
    public static final Field.Toggle MIRRORED = new Field.Toggle("mirrored", "The TV mirrors this screen", false);
    private static final String KEY = "tablet";

    private Settings() {}

    public static Values all(Desk desk) {
        return desk.preference(KEY);
    }

    public static void set(Desk desk, String key, Object value) {
        desk.remember(KEY, all(desk).with(key, value));
    }

    public static boolean isOn(Desk desk, Field.Toggle setting) {
        return all(desk).flag(setting.key(), setting.usual());
    }

    public static boolean hints(Desk desk) {
        return isOn(desk, HINTS);
    }
}

package highground.rules.kit;

import highground.forms.Refusal;
import highground.forms.Values;
import java.util.Locale;

/** How names typed in a file or on a sheet are matched. */
public final class Names {
    private Names() {}

    /** Case, spaces and hyphens do not matter, so "Bow-fu" names "bowFu". */
    public static boolean same(String one, String other) {
        return one.equals(other) || id(one).equals(id(other));
    }

    public static String id(String name) {
        StringBuilder id = new StringBuilder();
        String lower = name.toLowerCase(Locale.ROOT);
        for (int i = 0; i < lower.length(); i++) {
            char letter = lower.charAt(i);
            if (letter != '-' && letter != '_' && !Character.isSpaceChar(letter)) {
                id.append(letter);
            }
        }
        return id.length() == lower.length() ? lower : id.toString();
    }

    /** As files spell it: "knocked-down". */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Refuses a value that names no constant. */
    public static <E extends Enum<E>> E constant(Values values, String key, E usual) {
        if (!values.has(key)) {
            return usual;
        }
        String text = values.text(key, "");
        for (E constant : usual.getDeclaringClass().getEnumConstants()) {
            if (same(of(constant), text)) {
                return constant;
            }
        }
        throw new Refusal("“" + key + "” cannot be “" + text + "”.");
    }
}

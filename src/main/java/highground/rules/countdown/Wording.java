package highground.rules.countdown;

import highground.forms.Refusal;
import highground.forms.Values;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Counts and names as the table reads them, and constants as files spell them. */
final class Wording {
    private static final int MOST_NAMES = 6;

    private Wording() {}

    static String actions(int count) {
        return count + (count == 1 ? " action" : " actions");
    }

    static String boxes(int count) {
        return count + (count == 1 ? " health box" : " health boxes");
    }

    static String names(List<Fighter> fighters) {
        String first = fighters.stream().limit(MOST_NAMES).map(Fighter::name).collect(Collectors.joining(", "));
        return fighters.size() <= MOST_NAMES ? first : first + " and " + (fighters.size() - MOST_NAMES) + " more";
    }

    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Enum<E>> E constant(Values values, String key, E usual) {
        if (!values.has(key)) {
            return usual;
        }
        String text = values.text(key, "");
        for (E constant : usual.getDeclaringClass().getEnumConstants()) {
            if (id(constant).equals(text)) {
                return constant;
            }
        }
        throw new Refusal("“" + key + "” cannot be “" + text + "”.");
    }
}

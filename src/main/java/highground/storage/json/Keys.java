package highground.storage.json;

import highground.dice.Dice;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the values of a file's objects, and words what is wrong with them as a {@link Refusal}. */
public final class Keys {
    /** Imported walls may overhang the map, but not by so much that arithmetic on them overflows. */
    private static final double FARTHEST = 1e6;

    private Keys() {}

    public static Object required(Values values, String key) {
        Object value = values.entries().get(key);
        if (value == null) {
            throw new Refusal("“" + key + "” is missing.");
        }
        return value;
    }

    public static String text(Values values, String key) {
        required(values, key);
        return values.text(key, "");
    }

    public static int within(String key, int number, int min, int max) {
        Refusal.unless(number >= min && number <= max, "“" + key + "” must be from " + min + " to " + max + ".");
        return number;
    }

    /** Written as text, because other programs round a number of 64 bits. */
    static Dice seed(Values values, String key) {
        if (required(values, key) instanceof Number number && number.doubleValue() == number.longValue()) {
            return new Dice(number.longValue());
        }
        try {
            return new Dice(Long.parseLong(values.text(key, "").strip()));
        } catch (NumberFormatException _) {
            throw new Refusal("“" + key + "” must be a whole number of at most 18 digits.");
        }
    }

    /** How files spell a constant. */
    public static String word(Enum<?> constant) {
        return constant instanceof Facing ? constant.name() : constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> E choice(Values values, String key, E usual) {
        if (!values.has(key)) {
            return usual;
        }
        String word = values.text(key, "");
        E[] all = usual.getDeclaringClass().getEnumConstants();
        for (E constant : all) {
            if (constant.name().equalsIgnoreCase(word.strip())) {
                return constant;
            }
        }
        throw new Refusal("“" + key + "” must be one of "
                + Stream.of(all).map(Keys::word).collect(Collectors.joining(", ")) + ", not “" + word + "”.");
    }

    /** A place: two numbers, and a third for a floor other than 0. */
    public static Cell cell(Values values, String key) {
        return place(key, required(values, key));
    }

    private static Cell place(String key, Object value) {
        if (!(value instanceof List<?> numbers) || numbers.size() != 3) {
            return cell(key, value);
        }
        double floor = coordinate(key, numbers.get(2));
        Refusal.unless(
                floor == Math.rint(floor) && floor >= 0,
                "the third number of “" + key + "” must be a floor: 0, 1, 2 and so on.");
        return cell(key, numbers.subList(0, 2)).on((int) floor);
    }

    static Point point(Values values, String key) {
        return point(key, required(values, key));
    }

    private static Cell cell(String key, Object value) {
        Point point = point(key, value);
        if (point.x() != Math.rint(point.x()) || point.y() != Math.rint(point.y())) {
            throw new Refusal("“" + key + "” must be two whole numbers, as in [3, 5].");
        }
        return point.cell();
    }

    private static Point point(String key, Object value) {
        if (!(value instanceof List<?> pair) || pair.size() != 2) {
            throw new Refusal("“" + key + "” must be two numbers, as in [3, 5].");
        }
        return new Point(coordinate(key, pair.get(0)), coordinate(key, pair.get(1)));
    }

    private static double coordinate(String key, Object value) {
        double number = value instanceof Number plain
                ? plain.doubleValue()
                : Values.of(key, value).decimal(key, 0);
        if (Math.abs(number) > FARTHEST) {
            throw new Refusal("“" + key + "” lies far off the map.");
        }
        return number;
    }
}

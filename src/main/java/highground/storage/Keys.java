package highground.storage;

import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the values of a file's objects, and words what is wrong with them as a {@link Refusal}. */
public final class Keys {
    /** Imported walls may overhang the map, but not by so much that arithmetic on them overflows. */
    private static final double FARTHEST = 1e6;

    private Keys() {}

    /** Refuses any other key, so that a slip of the pen is never passed over. */
    static void only(Values values, Set<String> known) {
        for (String key : values.entries().keySet()) {
            if (!known.contains(key) && !key.equals("about") && !key.equals("expect")) {
                throw new Refusal("“" + key + "” is not a key that belongs here.");
            }
        }
    }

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

    static int number(Values values, String key, int usual, int min, int max) {
        int number = values.number(key, usual);
        if (number < min || number > max) {
            throw new Refusal("“" + key + "” must be from " + min + " to " + max + ".");
        }
        return number;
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
                + Stream.of(all).map(JsonOutput::word).collect(Collectors.joining(", ")) + ", not “" + word + "”.");
    }

    /** A place: two numbers, and a third for a floor other than 0. */
    public static Cell cell(Values values, String key) {
        return place(key, required(values, key));
    }

    static Cell pair(Values values, String key) {
        return cell(key, required(values, key));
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

    static Segment segment(Values values) {
        return new Segment(point(values, "from"), point(values, "to"));
    }

    static List<Cell> cells(Values values, String key) {
        return items(values, key).stream().map(item -> place(key, item)).toList();
    }

    static List<Point> points(Values values, String key) {
        return items(values, key).stream().map(item -> point(key, item)).toList();
    }

    /** Reads a list of objects. A refusal says which one is at fault. */
    static <T> List<T> each(Values values, String key, Function<Values, T> reader) {
        List<T> read = new ArrayList<>();
        for (Values item : values.groups(key)) {
            try {
                read.add(reader.apply(item));
            } catch (Refusal refusal) {
                throw new Refusal("in entry " + (read.size() + 1) + " of “" + key + "”, " + refusal.reason());
            }
        }
        return read;
    }

    private static List<?> items(Values values, String key) {
        if (values.entries().getOrDefault(key, List.of()) instanceof List<?> list) {
            return list;
        }
        throw new Refusal("“" + key + "” must be a list in [ ].");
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

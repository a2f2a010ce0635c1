package highground.forms;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Named values, shaped like a JSON object: each is an Integer, a Double, a Boolean, a String, a Values, or a list of
 * those. A value of the wrong kind is refused when it is read, since it came from a file that someone typed.
 */
public record Values(Map<String, Object> entries) {
    public static final Values NONE = new Values(Map.of());

    public Values {
        SortedMap<String, Object> sorted = new TreeMap<>();
        entries.forEach((key, value) -> sorted.put(key, plain(value)));
        // In order for files, and hashed because the rules read them all the time.
        entries = Collections.unmodifiableMap(new LinkedHashMap<>(sorted));
    }

    private static Object plain(Object value) {
        return switch (value) {
            case Integer _, Boolean _, String _, Values _ -> value;
            case Number number when number.doubleValue() == number.intValue() -> number.intValue();
            case Number number -> number.doubleValue();
            case Collection<?> list -> list.stream().map(Values::plain).toList();
            default -> throw new IllegalArgumentException("Values cannot hold " + value);
        };
    }

    public static Values of(String key, Object value) {
        return new Values(Map.of(key, value));
    }

    public boolean has(String key) {
        return entries.containsKey(key);
    }

    public Values with(String key, Object value) {
        return with(of(key, value));
    }

    /** The other's values win. */
    public Values with(Values other) {
        Map<String, Object> next = new HashMap<>(entries);
        next.putAll(other.entries);
        return new Values(next);
    }

    public Values without(String key) {
        Map<String, Object> next = new HashMap<>(entries);
        next.remove(key);
        return new Values(next);
    }

    public int number(String key, int usual) {
        Object value = entries.get(key);
        return value == null ? usual : value instanceof Integer number ? number : whole(key, value);
    }

    public double decimal(String key, double usual) {
        return decimal(key, entries.getOrDefault(key, usual), "a number");
    }

    public boolean flag(String key, boolean usual) {
        Object value = entries.get(key);
        if (value == null || value instanceof Boolean) {
            return value == null ? usual : (Boolean) value;
        }
        return switch (String.valueOf(value).strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw wrong(key, "true or false");
        };
    }

    public String text(String key, String usual) {
        return asText(key, entries.getOrDefault(key, usual));
    }

    public Values group(String key) {
        return asGroup(key, entries.getOrDefault(key, NONE));
    }

    public List<Values> groups(String key) {
        return list(key).stream().map(item -> asGroup(key, item)).toList();
    }

    public List<String> texts(String key) {
        return list(key).stream().map(item -> asText(key, item)).toList();
    }

    public List<Integer> numbers(String key) {
        return list(key).stream().map(item -> whole(key, item)).toList();
    }

    /** Whether the list under the key has the item. */
    public boolean lists(String key, String item) {
        return list(key).contains(item);
    }

    /** Sets a value, or leaves it out if it is the usual one, so that only what differs is stored. */
    public Values with(String key, Object value, Object usual) {
        if (entries.getOrDefault(key, usual).equals(value)) {
            return this;
        }
        return value.equals(usual) ? without(key) : with(key, value);
    }

    public Values keeping(Predicate<String> keys) {
        Map<String, Object> next = new HashMap<>(entries);
        next.keySet().removeIf(keys.negate());
        return new Values(next);
    }

    /** A lone value counts as a list of one. */
    private List<?> list(String key) {
        Object value = entries.getOrDefault(key, List.of());
        return value instanceof List<?> list ? list : List.of(value);
    }

    private static int whole(String key, Object value) {
        double number = decimal(key, value, "a whole number");
        if (number != Math.rint(number)) {
            throw wrong(key, "a whole number");
        }
        return (int) number;
    }

    private static double decimal(String key, Object value, String wanted) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value instanceof String text && text.strip().matches("[-+]?\\d+(\\.\\d+)?")) {
            return Double.parseDouble(text);
        }
        throw wrong(key, wanted);
    }

    private static String asText(String key, Object value) {
        if (value instanceof Values || value instanceof List) {
            throw wrong(key, "text");
        }
        return value.toString();
    }

    private static Values asGroup(String key, Object value) {
        if (value instanceof Values group) {
            return group;
        }
        throw wrong(key, "a group of values in { }");
    }

    private static Refusal wrong(String key, String wanted) {
        return new Refusal("“" + key + "” must be " + wanted + ".");
    }
}

package highground.forms;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Named values, shaped like a JSON object: each is an Integer, a Double, a Boolean, a String, a Values, or a list of
 * those. A value of the wrong kind is refused when it is read, since it came from a file that someone typed.
 */
public final class Values {
    public static final Values NONE = new Values(Map.of());

    /** In the order of the keys, for files, and hashed because the rules read them all the time. */
    private final Map<String, Object> entries = new LinkedHashMap<>();

    private volatile Map<Function<Values, ?>, Object> readings = Map.of();

    public Values(Map<String, ?> entries) {
        new TreeMap<>(entries).forEach((key, value) -> this.entries.put(key, plain(value)));
    }

    private Values() {}

    public Map<String, Object> entries() {
        return Collections.unmodifiableMap(entries);
    }

    /** What the reader makes of them, worked out only once. The reader must be a constant, and its answer immutable. */
    @SuppressWarnings("unchecked") // Each reading is filed under the function that gave it.
    public <T> T remembered(Function<Values, T> reader) {
        T reading = (T) readings.get(reader);
        if (reading == null) {
            reading = reader.apply(this);
            Map<Function<Values, ?>, Object> more = new HashMap<>(readings);
            more.put(reader, reading);
            readings = more;
        }
        return reading;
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
        return NONE.with(key, value);
    }

    public boolean has(String key) {
        return entries.containsKey(key);
    }

    public Values with(String key, Object value) {
        Values next = new Values();
        entries.forEach((other, old) -> {
            // Takes the key's place in the order.
            if (key.compareTo(other) < 0) {
                next.entries.putIfAbsent(key, value);
            }
            next.entries.put(other, old);
        });
        next.entries.put(key, plain(value));
        return next;
    }

    /** The other's values win. */
    public Values with(Values other) {
        Map<String, Object> next = new HashMap<>(entries);
        next.putAll(other.entries);
        return new Values(next);
    }

    public Values without(String key) {
        return has(key) ? keeping(other -> !other.equals(key)) : this;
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
        return list(key, Values.class, item -> asGroup(key, item));
    }

    public List<String> texts(String key) {
        return list(key, String.class, item -> asText(key, item));
    }

    public List<Integer> numbers(String key) {
        return list(key, Integer.class, item -> whole(key, item));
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
        Values next = new Values();
        next.entries.putAll(entries);
        next.entries.keySet().removeIf(keys.negate());
        return next;
    }

    @SuppressWarnings("unchecked") // Every item was checked.
    private <T> List<T> list(String key, Class<T> kind, Function<Object, T> converted) {
        List<?> list = list(key);
        for (Object item : list) {
            if (!kind.isInstance(item)) {
                return list.stream().<T>map(converted).toList();
            }
        }
        return (List<T>) list;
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values && entries.equals(values.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    @Override
    public String toString() {
        return entries.toString();
    }

    private static Refusal wrong(String key, String wanted) {
        return new Refusal("“" + key + "” must be " + wanted + ".");
    }
}

package highground.storage;

import com.google.gson.JsonPrimitive;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A JSON object being written, whose keys stay in the order given. Its text has one wall, row or figure to a line. */
public final class JsonOutput {
    private final Map<String, Object> entries = new LinkedHashMap<>();

    private boolean tall;

    /** Has it take a line for each key even within a list, as a floor does. */
    JsonOutput tall() {
        tall = true;
        return this;
    }

    /** Takes numbers, text, flags, enums, cells, points, values, other outputs, and lists of those. */
    public JsonOutput put(String key, Object value) {
        entries.put(key, value);
        return this;
    }

    /** Leaves out a value that a reader would assume. */
    JsonOutput put(String key, Object value, Object usual) {
        return value.equals(usual) ? this : put(key, value);
    }

    JsonOutput putAll(JsonOutput other) {
        entries.putAll(other.entries);
        return this;
    }

    byte[] bytes() {
        StringBuilder text = new StringBuilder();
        spread(entries, "", text);
        return text.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    /** How files spell a constant. */
    static String word(Enum<?> constant) {
        return constant instanceof Facing ? constant.name() : constant.name().toLowerCase(Locale.ROOT);
    }

    private static Object plain(Object value) {
        return switch (value) {
            case JsonOutput output -> output.entries;
            case Values values -> values.entries();
            case Cell cell -> cell.numbers();
            case Point point -> List.of(point.x(), point.y());
            case Enum<?> constant -> word(constant);
            case Double number when number == number.intValue() -> number.intValue();
            default -> value;
        };
    }

    private static void spread(Object given, String indent, StringBuilder text) {
        String deeper = indent + "  ";
        Object value = plain(given);
        if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            String before = "{\n";
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                inline(entry.getKey(), text.append(before).append(deeper));
                spread(entry.getValue(), deeper, text.append(": "));
                before = ",\n";
            }
            text.append('\n').append(indent).append('}');
        } else if (value instanceof List<?> list && !list.isEmpty() && !(list.getFirst() instanceof Number)) {
            String before = "[\n";
            for (Object item : list) {
                text.append(before).append(deeper);
                if (item instanceof JsonOutput output && output.tall) {
                    spread(item, deeper, text);
                } else {
                    inline(item, text);
                }
                before = ",\n";
            }
            text.append('\n').append(indent).append(']');
        } else {
            inline(value, text);
        }
    }

    private static void inline(Object given, StringBuilder text) {
        switch (plain(given)) {
            case Map<?, ?> map -> {
                String before = "";
                text.append('{');
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    inline(entry.getKey(), text.append(before));
                    inline(entry.getValue(), text.append(": "));
                    before = ", ";
                }
                text.append('}');
            }
            case List<?> list -> {
                String before = "";
                text.append('[');
                for (Object item : list) {
                    inline(item, text.append(before));
                    before = ", ";
                }
                text.append(']');
            }
            case String words -> text.append(new JsonPrimitive(words));
            case Object other -> text.append(other);
        }
    }
}

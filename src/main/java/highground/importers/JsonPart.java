package highground.importers;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Point;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A part of another program's JSON file, which may be absent. A part of the wrong shape is refused by its place. */
public final class JsonPart {
    /** Far beyond any map, and small enough that no sum of coordinates overflows. */
    private static final double LARGEST = 1e8;

    private final JsonElement json;
    private final String place;

    public JsonPart(@Nullable JsonElement json, String place) {
        this.json = json == null ? JsonNull.INSTANCE : json;
        this.place = place;
    }

    public boolean isPresent() {
        return !json.isJsonNull();
    }

    public boolean isObject() {
        return json.isJsonObject();
    }

    public boolean has(String key) {
        return isObject() && json.getAsJsonObject().has(key);
    }

    public JsonPart get(String key) {
        if (isPresent() && !isObject()) {
            throw wrong("a group of values in { }");
        }
        return peek(key);
    }

    /** For what is of no great weight: where {@link #get} would refuse, the part is absent. */
    public JsonPart peek(String key) {
        return new JsonPart(
                isObject() ? json.getAsJsonObject().get(key) : null, place.isEmpty() ? key : place + "." + key);
    }

    public JsonPart or(JsonPart other) {
        return isPresent() ? this : other;
    }

    /** Empty when absent. A stray comma reads as a null, which is passed over. */
    public List<JsonPart> list() {
        if (!isPresent()) {
            return List.of();
        }
        if (!json.isJsonArray()) {
            throw wrong("a list");
        }
        JsonArray all = json.getAsJsonArray();
        return IntStream.range(0, all.size())
                .mapToObj(i -> new JsonPart(all.get(i), place + "[" + i + "]"))
                .filter(JsonPart::isPresent)
                .toList();
    }

    /** For a list of no great weight: where {@link #list} would refuse, it is empty. */
    public List<JsonPart> items() {
        return json.isJsonArray() ? list() : List.of();
    }

    public int count() {
        return items().size();
    }

    /** Red, green and blue from “#rrggbb”. */
    public int color(int otherwise) {
        return text().matches("#\\p{XDigit}{6}") ? Integer.parseInt(text().substring(1), 16) : otherwise;
    }

    public String text() {
        return json.isJsonPrimitive() ? json.getAsString().strip() : "";
    }

    public double number() {
        try {
            double number = json.isJsonPrimitive() ? json.getAsDouble() : Double.NaN;
            if (Math.abs(number) <= LARGEST) {
                return number;
            }
            throw wrong(Double.isNaN(number) ? "a number" : "a number of a size that fits a map");
        } catch (NumberFormatException notANumber) {
            throw wrong("a number");
        }
    }

    public double number(double otherwise) {
        return isBlank() ? otherwise : number();
    }

    /** A limit that is absent or endless is the given one. */
    public double bound(double endless) {
        return isBlank() || text().endsWith("Infinity") ? endless : number();
    }

    private boolean isBlank() {
        return !isPresent() || (json.isJsonPrimitive() && text().isEmpty());
    }

    public double positive() {
        if (number() <= 0) {
            throw wrong("more than 0");
        }
        return number();
    }

    public int whole() {
        if (number() != Math.rint(number())) {
            throw wrong("a whole number");
        }
        return (int) number();
    }

    public int whole(int otherwise) {
        return isBlank() ? otherwise : whole();
    }

    public boolean flag(boolean otherwise) {
        if (isBlank()) {
            return otherwise;
        }
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw wrong("true or false");
        };
    }

    public Point point() {
        return new Point(get("x").number(), get("y").number());
    }

    public Cell cell() {
        return new Cell(get("x").whole(), get("y").whole());
    }

    public Refusal wrong(String wanted) {
        return new Refusal("“" + place + "” " + (isPresent() ? "must be " + wanted : "is missing") + ".");
    }
}

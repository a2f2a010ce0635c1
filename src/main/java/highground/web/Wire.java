package highground.web;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import highground.dice.Modifier;
import highground.forms.Values;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes views as JSON. A record that is one of several kinds says which, and an absent value is null. */
final class Wire {
    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .registerTypeAdapter(Optional.class, (JsonSerializer<Optional<?>>)
                    (value, _, json) -> json.serialize(value.orElse(null)))
            .registerTypeAdapter(
                    Values.class, (JsonSerializer<Values>) (values, _, json) -> json.serialize(values.entries()))
            .registerTypeAdapter(CellSet.class, (JsonSerializer<CellSet>) (cells, _, _) -> runs(cells))
            .registerTypeAdapter(
                    Polygon.class, (JsonSerializer<Polygon>) (shape, _, _) -> new JsonPrimitive(outline(shape)))
            .registerTypeAdapter(Modifier.class, (JsonSerializer<Modifier>) (modifier, _, json) ->
                    json.serialize(new Reasoned(modifier.reason().label(), modifier.amount())))
            .registerTypeAdapter(Double.class, (JsonSerializer<Double>) (number, _, _) -> rounded(number))
            .registerTypeAdapter(double.class, (JsonSerializer<Double>) (number, _, _) -> rounded(number))
            .registerTypeAdapterFactory(new Kinds())
            .create();

    record Reasoned(String label, int amount) {}

    private Wire() {}

    static JsonElement json(Object view) {
        return GSON.toJsonTree(view);
    }

    private static JsonElement rounded(double number) {
        double near = Math.rint(number * 1000) / 1000;
        return near == (long) near ? new JsonPrimitive((long) near) : new JsonPrimitive(near);
    }

    /** Three numbers for each run of cells in a row: the row, the first column, and how many. */
    private static JsonElement runs(CellSet cells) {
        JsonArray runs = new JsonArray();
        cells.forEachRun((y, from, to) -> {
            runs.add(y);
            runs.add(from);
            runs.add(to - from);
        });
        return runs;
    }

    /** As SVG path data, in hundredths of a cell. One text is far quicker to send and compare than a list of points. */
    private static String outline(Polygon shape) {
        StringBuilder data = new StringBuilder();
        for (Point corner : shape.corners()) {
            data.append(data.isEmpty() ? 'M' : ' ')
                    .append(Math.round(corner.x() * 100))
                    .append(' ')
                    .append(Math.round(corner.y() * 100));
        }
        return data.toString();
    }

    /** What turns one tree into the other: pairs of a path and the value that goes there. */
    static JsonArray changes(JsonElement before, JsonElement after) {
        JsonArray changes = new JsonArray();
        compare(before, after, new JsonArray(), changes);
        return changes;
    }

    private static void compare(JsonElement before, JsonElement after, JsonArray path, JsonArray changes) {
        if (before instanceof JsonObject old
                && after instanceof JsonObject now
                && old.keySet().equals(now.keySet())) {
            now.asMap().forEach((key, value) -> descend(old.get(key), value, new JsonPrimitive(key), path, changes));
        } else if (before instanceof JsonArray old
                && after instanceof JsonArray now
                && old.size() == now.size()
                && !now.isEmpty()
                && now.get(0).isJsonObject()) {
            for (int i = 0; i < now.size(); i++) {
                descend(old.get(i), now.get(i), new JsonPrimitive(i), path, changes);
            }
        } else if (!before.equals(after)) {
            JsonArray change = new JsonArray();
            change.add(path.deepCopy());
            change.add(after);
            changes.add(change);
        }
    }

    private static void descend(
            JsonElement before, JsonElement after, JsonElement step, JsonArray path, JsonArray changes) {
        if (!before.equals(after)) {
            path.add(step);
            compare(before, after, path, changes);
            path.remove(path.size() - 1);
        }
    }

    private static final class Kinds implements TypeAdapterFactory {
        @Override
        public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
            Class<?> type = token.getRawType();
            if (!type.isRecord() || Stream.of(type.getInterfaces()).noneMatch(Class::isSealed)) {
                return null;
            }
            TypeAdapter<T> plain = gson.getDelegateAdapter(this, token);
            return new TypeAdapter<T>() {
                @Override
                public void write(JsonWriter out, T value) throws IOException {
                    JsonObject object = plain.toJsonTree(value).getAsJsonObject();
                    object.addProperty("kind", type.getSimpleName());
                    gson.getAdapter(JsonElement.class).write(out, object);
                }

                @Override
                public T read(JsonReader in) throws IOException {
                    return plain.read(in);
                }
            }.nullSafe();
        }
    }
}

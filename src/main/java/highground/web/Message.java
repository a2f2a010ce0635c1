package highground.web;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.session.SessionCommand;
import highground.view.map.TouchTiming;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a device sends: one intent, touch or session command.
 *
 * @param run the opening of the table that it was meant for
 * @param number counts up, so that one which is sent again happens once
 * @param seen the number of the page that was on the screen
 */
record Message(int run, int number, int seen, JsonObject body) {
    static final int LONGEST = 32768;

    /** By the name that a message gives as its kind. */
    static final Map<String, Class<?>> KINDS = Stream.of(Intent.class, Touch.class, SessionCommand.class)
            .flatMap(Message::kindsOf)
            .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, kind -> kind));

    /** In cells. No map is larger, and a stroke or a mark that went much further would keep the table busy. */
    private static final int FARTHEST = 600;

    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .registerTypeAdapter(
                    Values.class, (JsonDeserializer<Values>) (json, _, _) -> values(json.getAsJsonObject()))
            .create();

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed() ? Stream.of(type.getPermittedSubclasses()).flatMap(Message::kindsOf) : Stream.of(type);
    }

    /** Reads any record strictly: every part must be there, and of its kind. */
    static <T> T read(String text, Class<T> type) {
        try {
            return read(GSON.fromJson(text, JsonElement.class), type);
        } catch (JsonParseException _) {
            throw HttpError.malformed("it is not JSON");
        }
    }

    private static <T> T read(@Nullable JsonElement json, Class<T> type) {
        check(json, type, "it");
        return GSON.fromJson(json, type);
    }

    /** An {@link Intent}, a {@link Touch} or an {@link SessionCommand}. */
    static Object body(JsonObject body) {
        Class<?> kind = body.get("kind") instanceof JsonPrimitive name ? KINDS.get(name.getAsString()) : null;
        if (kind == null) {
            throw HttpError.malformed("its kind is unknown");
        }
        return read(body, kind);
    }

    private static void check(@Nullable JsonElement json, Type type, String name) {
        if (type instanceof ParameterizedType list && json instanceof JsonArray items) {
            require(
                    !name.equals("waypoints") || items.size() <= TouchTiming.USUAL.mostWaypoints(),
                    name + " has too many entries");
            items.forEach(item -> check(item, list.getActualTypeArguments()[0], name));
        } else if (type == Values.class || type == JsonObject.class) {
            require(json instanceof JsonObject, name + " must be an object");
        } else if (type instanceof Class<?> record && record.isRecord() && json instanceof JsonObject object) {
            for (RecordComponent part : record.getRecordComponents()) {
                check(object.get(part.getName()), part.getGenericType(), part.getName());
                require(
                        (type != Cell.class && type != Point.class)
                                || Math.abs(object.get(part.getName()).getAsDouble()) <= FARTHEST,
                        name + " lies far off the map");
            }
        } else {
            require(
                    json instanceof JsonPrimitive value && type instanceof Class<?> plain && fits(value, plain),
                    name + " is missing, or of the wrong kind");
        }
    }

    private static boolean fits(JsonPrimitive value, Class<?> type) {
        if (value.isNumber()) {
            return Math.abs(value.getAsDouble()) <= Integer.MAX_VALUE
                    && (type == double.class || (type == int.class && value.getAsDouble() % 1 == 0));
        }
        return value.isBoolean()
                ? type == boolean.class
                : type == String.class
                        || (type.isEnum()
                                && Stream.of(type.getEnumConstants())
                                        .anyMatch(
                                                each -> ((Enum<?>) each).name().equals(value.getAsString())));
    }

    private static Values values(JsonObject object) {
        return new Values(object.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> plain(entry.getValue()))));
    }

    private static Object plain(JsonElement json) {
        return switch (json) {
            case JsonObject object -> values(object);
            case JsonArray list -> list.asList().stream().map(Message::plain).toList();
            case JsonPrimitive value when value.isBoolean() -> value.getAsBoolean();
            case JsonPrimitive value when value.isString() -> value.getAsString();
            case JsonPrimitive value when Math.abs(value.getAsDouble()) <= 100_000 -> value.getAsDouble();
            default -> throw HttpError.malformed("a value is missing, or too large");
        };
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw HttpError.malformed(otherwise);
        }
    }
}

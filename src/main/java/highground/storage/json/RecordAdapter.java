package highground.storage.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.annotations.SerializedName;
import highground.forms.Refusal;
import highground.forms.Values;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds what {@link Key} says to Gson's mapping of a record, and refuses keys that the record does not have. */
final class RecordAdapter<T> extends TreeAdapter<T> {
    /** Comments that any object may have. */
    private static final Set<String> IGNORED = Set.of("about", "expect");

    /** @param usual null if it is required */
    private record Part(
            String name, @Nullable JsonElement usual, boolean always, int most, Optional<Predicate<String>> flatKeys) {}

    private final TypeAdapter<T> plain;
    private final List<Part> parts;
    private final Set<String> names;

    RecordAdapter(Class<?> type, TypeAdapter<T> plain) {
        this.plain = plain;
        parts = Stream.of(type.getRecordComponents()).map(RecordAdapter::part).toList();
        names = keys(type).collect(Collectors.toSet());
    }

    private static String name(RecordComponent component) {
        SerializedName spelled = component.getAccessor().getAnnotation(SerializedName.class);
        return spelled == null ? component.getName() : spelled.value();
    }

    private static boolean isFlat(RecordComponent component) {
        return component.isAnnotationPresent(Key.class)
                && component.getAnnotation(Key.class).flat();
    }

    private static Stream<String> keys(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .flatMap(each -> isFlat(each) ? keys(each.getType()) : Stream.of(name(each)))
                : Stream.empty();
    }

    private static Part part(RecordComponent component) {
        Key key = component.getAnnotation(Key.class);
        Class<?> type = component.getType();
        if (isFlat(component)) {
            Set<String> own = keys(type.isRecord() ? type : component.getDeclaringRecord())
                    .collect(Collectors.toSet());
            return new Part(name(component), null, true, 0, Optional.of(name -> own.contains(name) == type.isRecord()));
        }
        JsonElement usual = key != null && key.required()
                ? null
                : key != null && !key.usual().isEmpty() ? parsed(key.usual(), type) : zero(type);
        return new Part(
                name(component),
                usual,
                key != null && key.always(),
                key == null ? Integer.MAX_VALUE : key.most(),
                Optional.empty());
    }

    private static JsonElement parsed(String usual, Class<?> type) {
        return type.isPrimitive() || usual.startsWith("[") ? JsonParser.parseString(usual) : new JsonPrimitive(usual);
    }

    private static @Nullable JsonElement zero(Class<?> type) {
        if (type.isPrimitive()) {
            return type == boolean.class ? new JsonPrimitive(false) : new JsonPrimitive(0);
        }
        if (type.isEnum() || type == String.class) {
            return new JsonPrimitive(type.isEnum() ? Keys.word((Enum<?>) type.getEnumConstants()[0]) : "");
        }
        return type == List.class
                ? new JsonArray()
                : type == Values.class ? new JsonObject() : type == Optional.class ? JsonNull.INSTANCE : null;
    }

    @Override
    JsonElement write(T value) {
        JsonObject all = plain.toJsonTree(value).getAsJsonObject();
        JsonObject written = new JsonObject();
        for (Part part : parts) {
            JsonElement element = all.get(part.name);
            if (part.flatKeys.isPresent()) {
                written.asMap().putAll(element.getAsJsonObject().asMap());
            } else if (!element.isJsonNull() && (part.always || !element.equals(part.usual))) {
                written.add(part.name, element);
            }
        }
        return written;
    }

    @Override
    T read(String key, JsonElement object) {
        JsonObject given = Json.object(key, object);
        for (String name : given.keySet()) {
            if (!names.contains(name)
                    && !IGNORED.contains(name)
                    && parts.stream()
                            .noneMatch(part -> part.flatKeys
                                    .filter(keys -> keys.test(name))
                                    .isPresent())) {
                throw new Refusal("“" + name + "” is not a key that belongs here.");
            }
        }
        JsonObject all = new JsonObject();
        for (Part part : parts) {
            JsonElement element = part.flatKeys.isPresent()
                    ? only(given, part.flatKeys.get())
                    : given.has(part.name) ? given.get(part.name) : part.usual;
            if (element == null) {
                throw new Refusal("“" + part.name + "” is missing.");
            }
            if (element instanceof JsonArray list && list.size() > part.most) {
                throw new Refusal("it has " + list.size() + " " + part.name + ", and the most is " + part.most);
            }
            all.add(part.name, element);
        }
        return plain.fromJsonTree(all);
    }

    private static JsonObject only(JsonObject object, Predicate<String> keys) {
        JsonObject some = new JsonObject();
        object.entrySet().stream()
                .filter(entry -> keys.test(entry.getKey()))
                .forEach(entry -> some.add(entry.getKey(), entry.getValue()));
        return some;
    }
}

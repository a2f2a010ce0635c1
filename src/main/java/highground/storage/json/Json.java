package highground.storage.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import highground.dice.Dice;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the records of our files into JSON and back. Whatever does not fit is a {@link Refusal} that names the key. */
public final class Json implements TypeAdapterFactory {
    private static final Gson GSON =
            new GsonBuilder().registerTypeAdapterFactory(new Json()).create();
    static final TypeAdapter<JsonElement> TREES = GSON.getAdapter(JsonElement.class);

    private Json() {}

    public static <T> T read(JsonObject object, Class<T> type) {
        return GSON.getAdapter(type).fromJsonTree(object);
    }

    public static JsonObject write(Record record) {
        return GSON.toJsonTree(record).getAsJsonObject();
    }

    @Override
    @SuppressWarnings({"unchecked", "rawtypes"}) // Each adapter is for the very type that picks it.
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
        Class<?> type = token.getRawType();
        TypeAdapter<?> adapter = null;
        if (type == String.class) {
            adapter = value((values, key) -> values.text(key, ""), text -> text);
        } else if (type == int.class || type == Integer.class) {
            adapter = value((values, key) -> values.number(key, 0), number -> number);
        } else if (type == double.class || type == Double.class) {
            adapter = value((values, key) -> values.decimal(key, 0), number -> number);
        } else if (type == boolean.class) {
            adapter = value((values, key) -> values.flag(key, false), flag -> flag);
        } else if (type == Values.class) {
            adapter = value(Values::group, values -> values);
        } else if (type == Cell.class) {
            adapter = value(Keys::cell, Cell::numbers);
        } else if (type == Point.class) {
            adapter = value(Keys::point, point -> List.of(point.x(), point.y()));
        } else if (type == Dice.class) {
            adapter = value(Keys::seed, dice -> Long.toString(dice.seed()));
        } else if (type.isEnum()) {
            adapter = Json.<Enum>value(
                    (values, key) -> Keys.choice(values, key, (Enum) type.getEnumConstants()[0]), Keys::word);
        } else if (type == JsonObject.class) {
            adapter = adapter(Json::object, object -> object);
        } else if (type == List.class || type == Optional.class) {
            TypeAdapter<?> items =
                    gson.getAdapter(TypeToken.get(((ParameterizedType) token.getType()).getActualTypeArguments()[0]));
            adapter = type == List.class ? list(items) : optional(items);
        } else if (type.isRecord()) {
            adapter = new RecordAdapter<>(type, gson.getDelegateAdapter(this, token));
        }
        return (TypeAdapter<T>) adapter;
    }

    static JsonObject object(String key, JsonElement element) {
        Refusal.unless(element.isJsonObject(), "“" + key + "” must be a group of values in { }.");
        return element.getAsJsonObject();
    }

    /** Reads one value as {@link Values} does, which takes "3" for 3 and words what is wrong. */
    private static <T> TypeAdapter<T> value(BiFunction<Values, String, T> read, Function<T, Object> write) {
        return adapter(
                (key, element) -> read.apply(Values.of(key, plain(element)), key),
                value -> element(write.apply(value)));
    }

    /** A lone value counts as a list of one. */
    private static <T> TypeAdapter<List<T>> list(TypeAdapter<T> items) {
        return adapter(
                (key, element) -> {
                    List<JsonElement> all = element instanceof JsonArray array ? array.asList() : List.of(element);
                    return items instanceof RecordAdapter
                            ? each(key, all, item -> named(key, item, items))
                            : all.stream().map(item -> named(key, item, items)).toList();
                },
                list -> element(list.stream().map(items::toJsonTree).toList()));
    }

    private static <T> TypeAdapter<Optional<T>> optional(TypeAdapter<T> item) {
        return adapter(
                (key, element) -> element.isJsonNull() ? Optional.empty() : Optional.of(named(key, element, item)),
                value -> value.map(item::toJsonTree).orElse(JsonNull.INSTANCE));
    }

    private static <T> T named(String key, JsonElement element, TypeAdapter<T> adapter) {
        return adapter instanceof TreeAdapter<T> own ? own.read(key, element) : adapter.fromJsonTree(element);
    }

    private static <T> TypeAdapter<T> adapter(
            BiFunction<String, JsonElement, T> reader, Function<T, JsonElement> writer) {
        return new TreeAdapter<>() {
            @Override
            T read(String key, JsonElement element) {
                return reader.apply(key, element);
            }

            @Override
            JsonElement write(T value) {
                return writer.apply(value);
            }
        };
    }

    /** Maps each item of a list. A refusal says which one is at fault. */
    public static <F, T> List<T> each(String key, List<F> items, Function<F, T> reader) {
        List<T> read = new ArrayList<>();
        for (F item : items) {
            try {
                read.add(reader.apply(item));
            } catch (Refusal refusal) {
                throw new Refusal("in entry " + (read.size() + 1) + " of “" + key + "”, " + refusal.reason());
            }
        }
        return read;
    }

    public static <F, T> List<T> map(List<F> items, Function<F, T> mapper) {
        return items.stream().map(mapper).toList();
    }

    public static Values values(JsonObject object) {
        return new Values(object.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> plain(entry.getValue()))));
    }

    public static Object plain(JsonElement element) {
        return switch (element) {
            case JsonObject object -> values(object);
            case JsonArray array -> map(array.asList(), Json::plain);
            case JsonPrimitive one ->
                one.isBoolean() ? one.getAsBoolean() : one.isNumber() ? one.getAsNumber() : one.getAsString();
            default -> Values.NONE;
        };
    }

    /** Takes whatever {@link Values} can hold. */
    public static JsonElement element(Object value) {
        return switch (value) {
            case JsonElement element -> element;
            case Values values -> {
                JsonObject object = new JsonObject();
                values.entries().forEach((key, each) -> object.add(key, element(each)));
                yield object;
            }
            case List<?> list ->
                list.stream().map(Json::element).collect(JsonArray::new, JsonArray::add, JsonArray::addAll);
            case Number number when number.doubleValue() == number.intValue() -> new JsonPrimitive(number.intValue());
            case Number number -> new JsonPrimitive(number);
            case Boolean flag -> new JsonPrimitive(flag);
            default -> new JsonPrimitive(value.toString());
        };
    }
}

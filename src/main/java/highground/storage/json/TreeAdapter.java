package highground.storage.json;

import com.google.gson.JsonElement;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;

/** A Gson adapter that works on whole elements, and knows the key under which each stands. */
abstract class TreeAdapter<T> extends TypeAdapter<T> {
    abstract T read(String key, JsonElement element);

    abstract JsonElement write(T value);

    @Override
    public final T read(JsonReader in) throws IOException {
        String path = in.getPath();
        return read(path.substring(path.lastIndexOf('.') + 1), Json.TREES.read(in));
    }

    @Override
    public final void write(JsonWriter out, T value) throws IOException {
        Json.TREES.write(out, write(value));
    }
}

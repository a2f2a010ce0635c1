package highground.storage.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import highground.forms.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a JSON object. Whatever is wrong with the text is a {@link Refusal}; only the disk throws IOException. */
public final class JsonInput {
    public static final int LARGEST = 64 << 20;
    private static final int DEEPEST = 40;
    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");

    private JsonInput() {}

    public static JsonObject read(Path file) throws IOException {
        Refusal.unless(!Files.isDirectory(file), "it is a folder, not a file");
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    public static JsonObject read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST + 1);
        Refusal.unless(bytes.length <= LARGEST, "it is larger than " + (LARGEST >> 20) + " MB");
        try {
            return parse(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(java.nio.ByteBuffer.wrap(bytes))
                    .toString());
        } catch (CharacterCodingException _) {
            throw new Refusal("it is not UTF-8 text; save it as UTF-8");
        }
    }

    private static JsonObject parse(String text) throws IOException {
        Refusal.unless(!text.isBlank(), "it is empty");
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(DEEPEST);
        try {
            Refusal.unless(reader.peek() == JsonToken.BEGIN_OBJECT, "it does not begin with {");
            JsonObject object = object(reader);
            Refusal.unless(reader.peek() == JsonToken.END_DOCUMENT, "there is more after its last }");
            return object;
        } catch (EOFException _) {
            throw new Refusal("it is cut off" + place(reader));
        } catch (MalformedJsonException | NumberFormatException fault) {
            Refusal.unless(!isTooDeep(fault), "it is nested more than " + DEEPEST + " levels deep" + place(reader));
            throw new Refusal("it is not valid JSON" + place(reader));
        }
    }

    /** Gson has no exception of its own for this. */
    public static boolean isTooDeep(Throwable fault) {
        return String.valueOf(fault.getMessage()).startsWith("Nesting limit");
    }

    /** Gson's own parser would let the last of two equal keys win. */
    private static JsonObject object(JsonReader reader) throws IOException {
        JsonObject object = new JsonObject();
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            if (reader.peek() == JsonToken.NULL) {
                reader.nextNull();
            } else if (object.asMap().put(key, value(reader)) != null) {
                throw new Refusal("“" + key + "” is given twice" + place(reader));
            }
        }
        reader.endObject();
        return object;
    }

    private static JsonElement value(JsonReader reader) throws IOException {
        return switch (reader.peek()) {
            case BEGIN_OBJECT -> object(reader);
            case BEGIN_ARRAY -> {
                JsonArray items = new JsonArray();
                reader.beginArray();
                while (reader.hasNext()) {
                    items.add(value(reader));
                }
                reader.endArray();
                yield items;
            }
            case NUMBER -> new JsonPrimitive(reader.nextDouble());
            default -> Json.TREES.read(reader);
        };
    }

    private static String place(JsonReader reader) {
        Matcher place = PLACE.matcher(reader.toString());
        return place.find() ? " at " + place.group().replace(" column", ", column") : "";
    }
}

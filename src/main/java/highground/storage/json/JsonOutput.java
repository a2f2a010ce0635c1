package highground.storage.json;

import com.google.gson.FormattingStyle;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Prints JSON with one wall, row or figure to a line, so that people can read and edit it. */
public final class JsonOutput {
    private JsonOutput() {}

    public static byte[] bytes(JsonObject object) {
        StringBuilder text = new StringBuilder();
        spread("", object, "", text);
        return text.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    private static void spread(String key, JsonElement value, String indent, StringBuilder text) {
        String deeper = indent + "  ";
        if (value instanceof JsonObject object && !object.isEmpty()) {
            String before = "{\n";
            for (Map.Entry<String, JsonElement> entry : object.entrySet()) {
                text.append(before)
                        .append(deeper)
                        .append(new JsonPrimitive(entry.getKey()))
                        .append(": ");
                spread(entry.getKey(), entry.getValue(), deeper, text);
                before = ",\n";
            }
            text.append('\n').append(indent).append('}');
        } else if (value instanceof JsonArray list
                && !list.isEmpty()
                && !(list.get(0) instanceof JsonPrimitive first && first.isNumber())) {
            String before = "[\n";
            for (JsonElement item : list) {
                text.append(before).append(deeper);
                if (key.equals("floors")) {
                    spread("", item, deeper, text);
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

    private static void inline(JsonElement value, StringBuilder text) {
        StringWriter line = new StringWriter();
        JsonWriter writer = new JsonWriter(line);
        writer.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
        try {
            Json.TREES.write(writer, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        text.append(line.getBuffer());
    }
}

package highground.importers;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import highground.forms.Refusal;
import highground.storage.json.JsonInput;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the JSON objects of a file: one for most formats, one to a line for a Foundry pack. */
public final class JsonRecords {
    static final int MAX_MEGABYTES = 300;
    static final int MAX_VALUES = 3_000_000;
    private static final Pattern LINE = Pattern.compile("line (\\d+)");

    private JsonRecords() {}

    /** Stops before a file of countless small values fills the memory. */
    private static final class CountingReader extends JsonReader {
        private int values;

        CountingReader(Reader text) {
            super(text);
            setStrictness(Strictness.LENIENT);
        }

        @Override
        public boolean hasNext() throws IOException {
            if (++values > MAX_VALUES) {
                throw new Refusal("It holds more than the limit of " + MAX_VALUES / 1_000_000 + " million values.");
            }
            return super.hasNext();
        }
    }

    /** None for a file that does not begin as a JSON object. */
    public static List<JsonPart> read(Path file) throws IOException {
        Refusal.unless(
                Files.size(file) <= MAX_MEGABYTES * 1_000_000L,
                "It is larger than the limit of " + MAX_MEGABYTES + " MB.");
        List<JsonPart> records = new ArrayList<>();
        boolean begun = false;
        try (JsonReader reader = new CountingReader(Files.newBufferedReader(file))) {
            while (reader.hasNext() && reader.peek() == JsonToken.BEGIN_OBJECT) {
                begun = true;
                records.add(new JsonPart(JsonParser.parseReader(reader), ""));
            }
            if (begun && reader.peek() != JsonToken.END_DOCUMENT) {
                throw new MalformedJsonException(reader.toString());
            }
            return records;
        } catch (JsonParseException wrapped) {
            throw explained(wrapped.getCause() == null ? wrapped : wrapped.getCause());
        } catch (CharacterCodingException notText) {
            throw explained(notText);
        } catch (MalformedJsonException | EOFException broken) {
            if (begun) {
                throw explained(broken);
            }
            return List.of();
        }
    }

    private static Refusal explained(Throwable fault) {
        String message = String.valueOf(fault.getMessage());
        Matcher line = LINE.matcher(message);
        if (fault instanceof CharacterCodingException) {
            return new Refusal("It is neither a PNG, JPEG or WebP picture nor a map saved as UTF-8 text.");
        } else if (fault instanceof OutOfMemoryError) {
            return new Refusal("It is too large for the memory that Highground has.");
        } else if (JsonInput.isTooDeep(fault)) {
            return new Refusal("It is nested too deeply to be a map.");
        } else if (fault instanceof EOFException || message.startsWith("Unterminated string")) {
            return new Refusal("It is cut off before its end.");
        }
        return new Refusal(
                line.find()
                        ? "Its text is broken or cut off at line " + line.group(1) + "."
                        : "It could not be read to its end.");
    }
}

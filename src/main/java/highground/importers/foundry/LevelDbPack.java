package highground.importers.foundry;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import highground.forms.Refusal;
import highground.importers.JsonPart;
import highground.importers.SourceFile;
import highground.pictures.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.iq80.leveldb.DB;
import org.iq80.leveldb.DBIterator;
import org.iq80.leveldb.Options;
import org.iq80.leveldb.impl.Iq80DBFactory;

/** Reads the scenes and adventures of a pack as Foundry has kept them since version 11: a LevelDB folder. */
final class LevelDbPack {
    static final int MAX_MEGABYTES = 300;
    private static final int MAX_SCENE_MEGABYTES = 100;
    /** The one file that every such folder has. */
    static final String MARK = "CURRENT";

    private static final Pattern PART = Pattern.compile(MARK + "|MANIFEST-\\d+|\\d+\\.(ldb|sst|log)");

    static {
        // Files that are mapped into memory cannot be deleted on Windows, and Java 25 does not let the library unmap
        // them.
        System.setProperty("leveldb.mmap", "false");
    }

    private final Map<String, JsonObject> records = new LinkedHashMap<>();

    private LevelDbPack() {}

    static boolean isOne(Path folder) {
        return Files.isRegularFile(folder.resolve(MARK));
    }

    static boolean isPart(String fileName) {
        return PART.matcher(fileName).matches();
    }

    /** The library writes to what it opens, so it gets a copy. */
    static List<JsonPart> read(Path folder) throws IOException {
        LevelDbPack pack = new LevelDbPack();
        try (TempFolder copy = TempFolder.create()) {
            copy(folder, copy.path());
            try (DB database = Iq80DBFactory.factory.open(copy.path().toFile(), new Options().createIfMissing(false));
                    DBIterator entries = database.iterator()) {
                pack.take(entries);
            } catch (Refusal | CancellationException meant) {
                throw meant;
            } catch (IOException | RuntimeException _) {
                throw new Refusal("The pack “" + SourceFile.oneLine(String.valueOf(folder.getFileName()))
                        + "” is damaged, or some of its files are missing.");
            }
        }
        return pack.records.keySet().stream()
                .filter(key -> key.startsWith("!scenes!") || key.startsWith("!adventures!"))
                .map(key -> new JsonPart(pack.whole(key), ""))
                .toList();
    }

    private static void copy(Path folder, Path to) throws IOException {
        List<Path> parts;
        try (Stream<Path> all = Files.list(folder)) {
            parts = all.filter(file -> isPart(String.valueOf(file.getFileName()))
                            && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .toList();
        }
        Refusal.unless(
                parts.stream().mapToLong(part -> part.toFile().length()).sum() <= MAX_MEGABYTES * 1_000_000L,
                "Its pack is larger than the limit of " + MAX_MEGABYTES + " MB.");
        for (Path part : parts) {
            // The library knows its tables only by their older ending.
            Files.copy(part, to.resolve(String.valueOf(part.getFileName()).replace(".ldb", ".sst")));
        }
    }

    private void take(DBIterator entries) {
        long bytes = 0;
        for (entries.seekToFirst(); entries.hasNext(); ) {
            Map.Entry<byte[], byte[]> entry = entries.next();
            String key = new String(entry.getKey(), StandardCharsets.UTF_8);
            if (key.startsWith("!adventures!") || (key.startsWith("!scenes") && !key.startsWith("!scenes.tokens."))) {
                bytes += entry.getValue().length;
                Refusal.unless(
                        bytes <= MAX_SCENE_MEGABYTES * 1_000_000L,
                        "Its scenes are larger than the limit of " + MAX_SCENE_MEGABYTES + " MB.");
                records.put(
                        key,
                        JsonParser.parseString(new String(entry.getValue(), StandardCharsets.UTF_8))
                                .getAsJsonObject());
            }
            if (Progress.current().isCancelled()) {
                throw new CancellationException();
            }
        }
    }

    /** A scene “!scenes!S” lists only the ids of its walls. Each is a record “!scenes.walls!S.ID”, and so on down. */
    private JsonObject whole(String key) {
        JsonObject record = Objects.requireNonNull(records.get(key));
        int split = key.indexOf('!', 1);
        for (String list : List.copyOf(record.keySet())) {
            boolean isOwn = key.startsWith("!scenes!") || list.equals("behaviors");
            if (isOwn && record.get(list) instanceof JsonArray ids) {
                JsonArray parts = new JsonArray();
                for (JsonElement id : ids) {
                    String part = id.isJsonPrimitive()
                            ? key.substring(0, split) + "." + list + key.substring(split) + "." + id.getAsString()
                            : "";
                    if (records.containsKey(part)) {
                        parts.add(whole(part));
                    } else if (id.isJsonObject()) {
                        parts.add(id);
                    }
                }
                record.add(list, parts);
            }
        }
        return record;
    }
}

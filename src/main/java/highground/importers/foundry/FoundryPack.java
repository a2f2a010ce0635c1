package highground.importers.foundry;

import highground.forms.Refusal;
import highground.importers.JsonPart;
import highground.importers.OpenedMap;
import highground.importers.SceneChoices;
import highground.importers.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the Foundry VTT scenes in a file: a single exported one, a pack with one to a line, or an adventure. */
public final class FoundryPack {
    private final List<JsonPart> scenes;
    private final PictureSource pictures;

    /** Has a scene's pictures at hand for as long as it is being read. */
    @FunctionalInterface
    interface PictureSource {
        OpenedMap with(List<String> paths, Function<SourceFile, OpenedMap> reader);
    }

    public FoundryPack(List<JsonPart> records, SourceFile source) {
        this(records, (_, reader) -> reader.apply(source));
    }

    FoundryPack(List<JsonPart> records, PictureSource pictures) {
        this.pictures = pictures;
        // A pack only grows: a later line replaces or deletes the record with its id.
        Map<String, JsonPart> latest = new LinkedHashMap<>();
        for (JsonPart record : records) {
            String id = record.peek("_id").text();
            latest.put(id.isEmpty() ? "#" + latest.size() : id, record);
        }
        scenes = latest.values().stream()
                .flatMap(record ->
                        record.peek("scenes").count() > 0 ? record.get("scenes").list().stream() : Stream.of(record))
                .filter(FoundryScene::recognizes)
                .toList();
    }

    public boolean isEmpty() {
        return scenes.isEmpty();
    }

    FoundryPack orRefused() {
        Refusal.unless(!isEmpty(), "It is a Foundry module or pack, but it holds no scenes.");
        return this;
    }

    /** Opens the first scene that can be used. If none can, the first one's refusal stands. */
    public OpenedMap open() {
        List<Refusal> refusals = new ArrayList<>();
        for (int number = 0; number < scenes.size(); number++) {
            try {
                return open(number);
            } catch (Refusal refusal) {
                refusals.add(refusal);
            }
        }
        throw refusals.getFirst();
    }

    private OpenedMap open(int number) {
        List<String> names =
                IntStream.range(0, scenes.size()).mapToObj(this::name).toList();
        return read(new SceneChoices("Scene", names, number, this::open), FoundryScene::open);
    }

    private OpenedMap read(SceneChoices choice, Function<FoundryScene, OpenedMap> reader) {
        JsonPart scene = scenes.get(choice.chosen());
        return pictures.with(
                FoundryArt.paths(scene),
                source -> reader.apply(
                        new FoundryScene(scene, source, choice, floor -> read(choice, again -> again.open(floor)))));
    }

    private String name(int number) {
        String name = SourceFile.oneLine(scenes.get(number).get("name").text());
        return name.isEmpty() ? "Scene " + (number + 1) : name;
    }
}

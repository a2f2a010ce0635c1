package highground.importers.foundry;

import highground.importers.JsonPart;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How high a tile or a note of a Foundry scene lies.
 *
 * @param levels the ids of the floors that it names
 */
public record FoundryHeight(double meters, Set<String> levels) {
    public static FoundryHeight of(JsonPart thing, FoundryScale scale) {
        double stated = thing.peek("elevation").bound(0);
        return new FoundryHeight(
                // The Levels module kept heights in a flag until Foundry had its own, and may leave a stale one behind.
                scale.meters(stated != 0 ? stated : rangeBottom(thing).bound(0)),
                thing.peek("levels").items().stream().map(JsonPart::text).collect(Collectors.toSet()));
    }

    static JsonPart rangeBottom(JsonPart thing) {
        return thing.peek("flags").peek("levels").peek("rangeBottom");
    }
}

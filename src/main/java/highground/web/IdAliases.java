package highground.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An id is made from a name, which may be a secret one. So a player's device gets none: each id and key becomes a number,
 * in the order in which the device comes to see them.
 */
final class IdAliases {
    /** The parts of views and intents that hold ids, and never words for people. */
    private static final Set<String> IDS = Set.of(
            "id",
            "ids",
            "who",
            "target",
            "token",
            "figure",
            "figures",
            "about",
            "acting",
            "own",
            "held",
            "rearArcs",
            "covered",
            "key",
            "usual",
            "moment",
            "selected",
            "movable",
            "turnable");

    /** A set's own order depends on its ids. */
    private static final Set<String> SETS = Set.of("selected", "movable", "turnable");

    private static final Pattern QUOTED = Pattern.compile("figure “[^”]*”");

    private Map<String, String> current = new HashMap<>();
    private Map<String, String> ids = Map.of();
    private int count;

    /** Only what this page holds keeps its alias, so a device can name nothing that it no longer sees. */
    JsonElement hide(JsonElement page) {
        Map<String, String> before = current;
        current = new HashMap<>();
        JsonElement hidden = swapped(
                page,
                "",
                false,
                id -> current.computeIfAbsent(id, _ -> before.containsKey(id) ? before.get(id) : "#" + ++count),
                IdAliases::withoutIds);
        ids = current.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
        return hidden;
    }

    /** For what goes along with the page: it may name only figures that the page holds. */
    JsonElement hideBeside(JsonElement news) {
        return swapped(news, "", false, id -> current.getOrDefault(id, ""), IdAliases::withoutIds);
    }

    /** A refusal may quote the id of somebody who has just gone out of sight. */
    static String withoutIds(String words) {
        return words.contains("“") ? QUOTED.matcher(words).replaceAll("such figure") : words;
    }

    JsonObject reveal(JsonObject body) {
        return swapped(
                        body,
                        "",
                        false,
                        alias -> Optional.ofNullable(ids.get(alias)).orElseThrow(HttpError::stale),
                        words -> words)
                .getAsJsonObject();
    }

    /** @param inValues whether it lies among an action's values, where every key and text may be an id */
    private static JsonElement swapped(
            JsonElement json, String name, boolean inValues, UnaryOperator<String> id, UnaryOperator<String> words) {
        switch (json) {
            case JsonObject object -> {
                boolean values = inValues || name.equals("values");
                JsonObject next = new JsonObject();
                object.asMap()
                        .forEach((key, value) ->
                                next.add(values ? id.apply(key) : key, swapped(value, key, values, id, words)));
                return next;
            }
            case JsonArray list -> {
                JsonArray next = new JsonArray();
                list.forEach(item -> next.add(swapped(item, name, inValues, id, words)));
                if (SETS.contains(name)) {
                    next.asList().sort(Comparator.comparing(JsonElement::toString));
                }
                return next;
            }
            case JsonPrimitive text
            when text.isString() && !text.getAsString().isEmpty() -> {
                return new JsonPrimitive((inValues || IDS.contains(name) ? id : words).apply(text.getAsString()));
            }
            default -> {
                return json;
            }
        }
    }
}

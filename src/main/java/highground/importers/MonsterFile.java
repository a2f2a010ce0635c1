package highground.importers;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import highground.combat.game.StatBlocks;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.UnusableFile;
import highground.storage.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a file of monsters: text, Markdown, or the JSON of 5e-database, which is written out as a book would have it. */
public final class MonsterFile {
    private static final List<String> ABILITIES =
            List.of("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma");

    private MonsterFile() {}

    public static List<StatBlocks.Creature> read(Path file, StatBlocks reader) throws UnusableFile {
        try {
            Refusal.unless(
                    Files.size(file) <= StatBlocks.LONGEST,
                    "it is larger than " + (StatBlocks.LONGEST >> 20) + " MB. Open it in parts.");
            return read(Files.readString(file), reader);
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason());
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }

    public static List<StatBlocks.Creature> read(String text, StatBlocks reader) {
        if (!Pattern.compile("\\ufeff?\\s*+(\\[\\s*+)?\\{\\s*+\"").matcher(text).lookingAt()) {
            return reader.read(text);
        }
        try {
            JsonElement all = JsonParser.parseString(text);
            return reader.read((all.isJsonArray() ? all.getAsJsonArray().asList() : List.of(all))
                    .stream()
                            .map(monster -> Json.values(monster.getAsJsonObject()))
                            .filter(monster -> monster.has("hit_points"))
                            .map(MonsterFile::block)
                            .collect(Collectors.joining()));
        } catch (JsonParseException | IllegalStateException _) {
            throw new Refusal("That JSON is cut short, or is no list of monsters.");
        }
    }

    private static String block(Values monster) {
        boolean listed = monster.entries().get("armor_class") instanceof List<?> list && !list.isEmpty();
        String armor = listed
                ? monster.groups("armor_class").stream()
                        .map(each -> each.text("value", ""))
                        .collect(Collectors.joining(", "))
                : monster.text("armor_class", "");
        Values speed = monster.group("speed");
        return String.join(
                "\n",
                monster.text("name", ""),
                monster.text("size", "Medium") + " " + monster.text("type", "") + ", " + monster.text("alignment", ""),
                "Armor Class " + armor.replaceFirst(", (\\d+).*", " ($1 otherwise)"),
                "Hit Points " + monster.text("hit_points", ""),
                "Speed "
                        + speed.entries().keySet().stream()
                                .map(kind -> kind + " " + speed.text(kind, ""))
                                .collect(Collectors.joining(", ")),
                "STR DEX CON INT WIS CHA "
                        + ABILITIES.stream()
                                .map(ability -> monster.text(ability, "10"))
                                .collect(Collectors.joining(" ")),
                "Saving Throws "
                        + monster.groups("proficiencies").stream()
                                .filter(each -> each.group("proficiency")
                                        .text("index", "")
                                        .startsWith("saving-throw-"))
                                .map(each -> each.group("proficiency")
                                                .text("index", "")
                                                .substring("saving-throw-".length())
                                        + " %+d".formatted(each.number("value", 0)))
                                .collect(Collectors.joining(", ")),
                "Damage Vulnerabilities " + String.join(", ", monster.texts("damage_vulnerabilities")) + " .",
                "Damage Resistances " + String.join(", ", monster.texts("damage_resistances")) + " .",
                "Damage Immunities " + String.join(", ", monster.texts("damage_immunities")) + " .",
                "Senses darkvision " + monster.group("senses").text("darkvision", ""),
                "Challenge " + challenge(monster.decimal("challenge_rating", 0)),
                entries(monster, "special_abilities", "Traits"),
                entries(monster, "actions", "Actions"),
                entries(monster, "reactions", "Reactions"),
                entries(monster, "legendary_actions", "Legendary Actions"),
                "");
    }

    private static String challenge(double rating) {
        return rating > 0 && rating < 1 ? "1/" + Math.round(1 / rating) : String.valueOf(Math.round(rating));
    }

    private static String entries(Values monster, String key, String heading) {
        return heading
                + monster.groups(key).stream()
                        .map(entry -> {
                            Values usage = entry.group("usage");
                            String limit = usage.has("min_value")
                                    ? " (Recharge " + usage.text("min_value", "") + ")"
                                    : usage.has("times") ? " (" + usage.text("times", "") + "/Day)" : "";
                            String text = entry.text("desc", "").strip();
                            return "\n" + entry.text("name", "") + limit + ". " + text
                                    + (text.endsWith(".") ? "" : ".");
                        })
                        .collect(Collectors.joining());
    }
}

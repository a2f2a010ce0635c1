package highground.scenario;

import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.figure.Figure;
import highground.combat.game.Order;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.rules.kit.Game;
import highground.storage.json.Json;
import java.util.List;

/** The line of JSON that is printed for a step. */
final class StepLine {
    private StepLine() {}

    static String of(Steps.Result result, Encounter encounter) {
        Order order = encounter.order();
        JsonObject line = new JsonObject();
        line.addProperty("ok", result.refusal().isEmpty());
        result.refusal().ifPresent(reason -> line.addProperty("reason", reason));
        line.addProperty("round", order.round());
        line.addProperty("turn", order.round() == 0 ? null : order.turn().orElse(null));
        line.add("order", Json.element(order.ids()));
        addAll(line, result.report());
        if (line.has("meters") && encounter.unit() == Unit.FEET) {
            line.addProperty(
                    "feet",
                    Unit.FEET.count(Meters.of(line.get("meters").getAsDouble())).intValue());
        }
        if (line.has("attack") && !line.has("defense")) {
            line.add("defense", JsonNull.INSTANCE);
        }
        if (line.get("suggestion") instanceof JsonObject suggestion && !suggestion.has("target")) {
            suggestion.add("target", JsonNull.INSTANCE);
            suggestion.add("with", JsonNull.INSTANCE);
        }
        JsonObject figures = new JsonObject();
        for (Figure figure : encounter.figures()) {
            JsonObject entry = new JsonObject();
            entry.add("at", Json.element(List.of(figure.at().x(), figure.at().y())));
            entry.addProperty("facing", figure.facing().name());
            entry.addProperty("floor", figure.at().floor());
            addAll(entry, Values.of("height", encounter.arena().height(figure).value()));
            addAll(entry, Game.of(encounter).scripting().report(encounter, figure));
            if (figure.hasFallen()) {
                entry.getAsJsonArray("conditions").add("fallen");
            }
            figures.add(figure.id(), entry);
        }
        line.add("figures", figures);
        line.add("log", Json.element(result.events().stream().map(Event::text).toList()));
        return line.toString();
    }

    private static JsonObject addAll(JsonObject object, Values values) {
        values.entries().forEach((key, value) -> object.add(key, Json.element(value)));
        return object;
    }
}

package highground.storage.format;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Mark;
import highground.combat.Arena;
import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.combat.seen.Fog;
import highground.dice.Dice;
import highground.dice.DieRequest;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** An encounter as files hold it. Reading throws a {@link Refusal}; {@link EncounterValidator} checks what was read. */
public record EncounterFormat(
        @Key(always = true) String name,
        Optional<String> rules,
        Optional<JsonObject> map,
        List<DoorFormat> doors,
        Values house,
        @Key(always = true, most = Encounter.MAX_FIGURES) List<FigureFormat> figures,
        List<LandmarkFormat> landmarks,
        List<MarkFormat> marks,
        Values fight,
        @Key(usual = "0") Dice seed,
        Optional<AwaitedFormat> awaited,
        Optional<FogFormat> fog) {

    /** The object's pictures are still named as the file names them. */
    public static Encounter read(JsonObject file, String usualName, Rulesets games) {
        EncounterFormat read = Json.read(file, EncounterFormat.class);
        return read.on(MapFormat.read(read.requiredMap()), usualName, games);
    }

    /** All but the map, for floors that came from elsewhere. */
    public static Encounter read(JsonObject file, String usualName, Rulesets games, Floors floors) {
        return Json.read(file, EncounterFormat.class).on(floors, usualName, games);
    }

    public JsonObject requiredMap() {
        return map.orElseThrow(() -> new Refusal("“map” is missing."));
    }

    Encounter on(Floors floors, String usualName, Rulesets games) {
        return new Encounter(
                LongNames.fitted(name.isBlank() ? usualName : name),
                rules.map(games::named).orElse(games.usual()),
                new Arena(DoorFormat.hung(doors, floors), house),
                Json.each("figures", figures, FigureFormat::figure),
                fight,
                seed,
                awaited.map(AwaitedFormat::die),
                Json.map(landmarks, LandmarkFormat::landmark),
                Json.each("marks", marks, MarkFormat::mark),
                fog.map(FogFormat::fog).orElse(Fog.NONE));
    }

    public static byte[] bytes(Encounter encounter) {
        return FormatVersion.bytes(of(
                encounter, floor -> BoardFormat.of(encounter.floors().get(floor).board())));
    }

    /** Takes what to write for the board of each floor. */
    static EncounterFormat of(Encounter encounter, IntFunction<Record> boards) {
        return new EncounterFormat(
                encounter.name(),
                Optional.of(encounter.rules().id()),
                Optional.of(Json.write(MapFormat.of(encounter.floors(), boards))),
                DoorFormat.of(encounter.floors()),
                encounter.house(),
                Json.map(encounter.figures(), FigureFormat::of),
                Json.map(
                        encounter.landmarks(),
                        each -> new LandmarkFormat(each.name(), each.at(), each.hidden(), each.note(), each.entry())),
                Json.map(
                        encounter.marks(),
                        each -> new MarkFormat(each.shape(), each.points(), each.floor(), each.secret(), each.by())),
                encounter.fight(),
                encounter.dice(),
                encounter.awaited().map(AwaitedFormat::of),
                Optional.of(encounter.fog())
                        .filter(fog -> !fog.equals(Fog.NONE))
                        .map(FogFormat::of));
    }

    record LandmarkFormat(@Key(required = true) String name, Cell at, boolean hidden, String note, boolean entry) {
        Landmark landmark() {
            return new Landmark(LongNames.fitted(name), at, hidden, note, entry);
        }
    }

    record MarkFormat(
            @Key(usual = "freehand", always = true) Mark.Shape shape,
            List<Point> points,
            int floor,
            boolean secret,
            List<String> by) {
        Mark mark() {
            Refusal.unless(points.size() >= (shape == Mark.Shape.FREEHAND ? 1 : 2), "there are too few “points”.");
            return new Mark(shape, points, Keys.within("floor", floor, 0, Floors.MOST - 1), secret, by);
        }
    }

    record ActionFormat(
            @SerializedName("do") @Key(required = true) String id,
            @Key(always = true) String who,
            @Key(always = true) Values values) {
        static ActionFormat of(Action action) {
            return new ActionFormat(action.id(), action.who(), action.values());
        }

        Action action() {
            return new Action(id, who, values);
        }
    }

    record AwaitedFormat(
            @Key(flat = true) ActionFormat action,
            List<ActionFormat> then,
            String needs,
            @Key(usual = "1") int least,
            @Key(usual = "10") int most,
            @Key(always = true) List<Integer> dice,
            List<String> only,
            String prompt,
            String roller) {
        static AwaitedFormat of(AwaitedDie die) {
            DieRequest asked = die.request();
            return new AwaitedFormat(
                    ActionFormat.of(die.action()),
                    Json.map(die.then(), ActionFormat::of),
                    asked.needs(),
                    asked.least(),
                    asked.most(),
                    die.faces(),
                    die.only(),
                    asked.prompt(),
                    asked.who());
        }

        AwaitedDie die() {
            return new AwaitedDie(
                    action.action(),
                    dice,
                    new DieRequest(roller, prompt, needs, least, most),
                    only,
                    Json.map(then, ActionFormat::action));
        }
    }
}

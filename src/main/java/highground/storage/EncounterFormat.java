package highground.storage;

import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Mark;
import highground.combat.Arena;
import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.combat.Rulesets;
import highground.dice.Dice;
import highground.dice.DieRequest;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An encounter as files hold it. Reading throws a {@link Refusal}; {@link Soundness} checks what was read. */
public final class EncounterFormat {
    private static final Set<String> ENCOUNTER = Set.of(
            "name",
            "rules",
            "map",
            "doors",
            "house",
            "figures",
            "landmarks",
            "marks",
            "fog",
            "fight",
            "seed",
            "awaited");
    private static final Set<String> LANDMARK = Set.of("name", "at", "hidden", "note", "entry");
    private static final Set<String> MARK = Set.of("shape", "points", "floor", "secret", "by");

    private EncounterFormat() {}

    /** The object's pictures are still named as the file names them. */
    public static Encounter read(Values file, String usualName, Rulesets games) {
        Keys.required(file, "map");
        return read(file, usualName, games, FloorsFormat.read(file.group("map")));
    }

    private static List<Figure> figures(Values file) {
        int count = file.groups("figures").size();
        Refusal.unless(
                count <= Encounter.MAX_FIGURES,
                "it has " + count + " figures, and the most is " + Encounter.MAX_FIGURES);
        return Keys.each(file, "figures", FigureFormat::read);
    }

    /** Written as text, because other programs round a number of 64 bits. */
    private static Dice dice(Values file) {
        if (file.entries().getOrDefault("seed", 0) instanceof Number number
                && number.doubleValue() == number.longValue()) {
            return new Dice(number.longValue());
        }
        try {
            return new Dice(Long.parseLong(file.text("seed", "0").strip()));
        } catch (NumberFormatException _) {
            throw new Refusal("“seed” must be a whole number of at most 18 digits.");
        }
    }

    /** All but the map, for floors that came from elsewhere. */
    public static Encounter read(Values file, String usualName, Rulesets games, Floors floors) {
        Keys.only(file, ENCOUNTER);
        String name = LongNames.fitted(file.text("name", ""));
        return new Encounter(
                name.isBlank() ? LongNames.fitted(usualName) : name,
                file.has("rules") ? games.named(file.text("rules", "")) : games.usual(),
                new Arena(FogFormat.withDoors(floors, file), file.group("house")),
                figures(file),
                file.group("fight"),
                dice(file),
                file.has("awaited") ? Optional.of(awaited(file.group("awaited"))) : Optional.empty(),
                Keys.each(file, "landmarks", EncounterFormat::landmark),
                Keys.each(file, "marks", EncounterFormat::mark),
                FogFormat.read(file.group("fog")));
    }

    static byte[] bytes(Encounter encounter) {
        return FormatVersion.begin()
                .putAll(write(encounter, FloorsFormat.write(encounter.floors())))
                .bytes();
    }

    static JsonOutput write(Encounter encounter, JsonOutput map) {
        JsonOutput file = new JsonOutput()
                .put("name", encounter.name())
                .put("rules", encounter.rules().id())
                .put("map", map)
                .put("doors", FogFormat.doorsOf(encounter.floors()), List.of())
                .put("house", encounter.house(), Values.NONE)
                .put(
                        "figures",
                        encounter.figures().stream().map(FigureFormat::write).toList())
                .put(
                        "landmarks",
                        encounter.landmarks().stream()
                                .map(EncounterFormat::write)
                                .toList(),
                        List.of())
                .put(
                        "marks",
                        encounter.marks().stream().map(EncounterFormat::write).toList(),
                        List.of())
                .put("fight", encounter.fight(), Values.NONE)
                .put("seed", Long.toString(encounter.dice().seed()), "0");
        encounter.awaited().ifPresent(awaited -> file.put("awaited", write(awaited)));
        return encounter.fog().equals(Fog.NONE) ? file : file.put("fog", FogFormat.write(encounter.fog()));
    }

    private static Landmark landmark(Values landmark) {
        Keys.only(landmark, LANDMARK);
        return new Landmark(
                LongNames.fitted(Keys.text(landmark, "name")),
                Keys.cell(landmark, "at"),
                landmark.flag("hidden", false),
                landmark.text("note", ""),
                landmark.flag("entry", false));
    }

    private static JsonOutput write(Landmark landmark) {
        return new JsonOutput()
                .put("name", landmark.name())
                .put("at", landmark.at())
                .put("hidden", landmark.hidden(), false)
                .put("note", landmark.note(), "")
                .put("entry", landmark.entry(), false);
    }

    private static Mark mark(Values mark) {
        Keys.only(mark, MARK);
        Mark.Shape shape = Keys.choice(mark, "shape", Mark.Shape.FREEHAND);
        List<Point> points = Keys.points(mark, "points");
        Refusal.unless(points.size() >= (shape == Mark.Shape.FREEHAND ? 1 : 2), "there are too few “points”.");
        return new Mark(
                shape,
                points,
                Keys.number(mark, "floor", 0, 0, Floors.MOST - 1),
                mark.flag("secret", false),
                mark.texts("by"));
    }

    private static JsonOutput write(Mark mark) {
        return new JsonOutput()
                .put("shape", mark.shape())
                .put("points", mark.points())
                .put("floor", mark.floor(), 0)
                .put("secret", mark.secret(), false)
                .put("by", mark.by(), List.of());
    }

    private static AwaitedDie awaited(Values awaited) {
        return new AwaitedDie(
                action(awaited),
                awaited.numbers("dice"),
                new DieRequest(
                        awaited.text("roller", ""),
                        awaited.text("prompt", ""),
                        awaited.text("needs", ""),
                        awaited.number("least", 1),
                        awaited.number("most", 10)),
                awaited.texts("only"),
                Keys.each(awaited, "then", EncounterFormat::action));
    }

    private static Action action(Values action) {
        return new Action(Keys.text(action, "do"), action.text("who", ""), action.group("values"));
    }

    private static JsonOutput write(Action action) {
        return new JsonOutput().put("do", action.id()).put("who", action.who()).put("values", action.values());
    }

    private static JsonOutput write(AwaitedDie awaited) {
        return write(awaited.action())
                .put("then", awaited.then().stream().map(EncounterFormat::write).toList(), List.of())
                .put("needs", awaited.request().needs(), "")
                .put("least", awaited.request().least(), 1)
                .put("most", awaited.request().most(), 10)
                .put("dice", awaited.faces())
                .put("only", awaited.only(), List.of())
                .put("prompt", awaited.request().prompt())
                .put("roller", awaited.request().who());
    }
}

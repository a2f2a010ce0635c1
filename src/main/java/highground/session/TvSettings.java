package highground.session;

import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Point;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What is remembered about the TV. A stored value that its field could not have produced counts as not set. */
public record TvSettings(Values values) {
    public static final Field.Toggle ON = new Field.Toggle("on", "On", false);
    public static final Field.Toggle CURTAIN = new Field.Toggle("curtain", "Curtain", false);
    public static final Field.Toggle MOTION = new Field.Toggle("motion", "Animate moves and blows", true);
    public static final Field.Toggle PARTY = new Field.Toggle("party", "Show how the party stands", true);
    public static final Field.Toggle FLAT = new Field.Toggle("flat", "Turn cards to whoever acts", false);
    public static final Field.Words SCREEN = new Field.Words("screen", "Screen", TvSetup.ANY_SCREEN);
    public static final Field.Choice AIM = new Field.Choice(
            "camera",
            "Camera",
            List.of(
                    new Option("WHOLE_MAP", "Whole map"),
                    new Option("FOLLOW", "Follow the action"),
                    new Option("MIRROR", "Mirror the tablet"),
                    new Option("FRAME", "Frame that I drag")),
            "FOLLOW");

    public static final Field.Toggle TRUE_SCALE = new Field.Toggle("trueScale", "Life-size cells", false);
    public static final Field.Choice CELL =
            new Field.Choice("cell", "", List.of(new Option("inch", "1 inch"), new Option("25mm", "25 mm")), "inch");
    public static final Field.Measure DIAGONAL = new Field.Measure("diagonal", "Screen diagonal", 10, 200, 1, 43, "in");
    public static final Field.Measure TRIM = new Field.Measure("trim", "Trim to a ruler", 80, 120, 0.2, 100, "%");
    public static final Field.Toggle RINGS = new Field.Toggle("rings", "Tokens as rings round miniatures", false);
    public static final Field.Measure MARGIN =
            new Field.Measure("margin", "Margin, if edges are cut off", 0, 10, 0.5, 0, "%");
    public static final Field.Choice TURN = new Field.Choice(
            "turn",
            "Turn the picture",
            IntStream.range(0, 4)
                    .mapToObj(turns -> new Option(String.valueOf(90 * turns), 90 * turns + "°"))
                    .toList(),
            "0");
    public static final Field.Toggle CONTRAST = new Field.Toggle("contrast", "High contrast, for a projector", false);

    /** These are kept for each display. */
    public static final Set<String> DISPLAY_KEYS = Set.of(
            TRUE_SCALE.key(),
            CELL.key(),
            DIAGONAL.key(),
            TRIM.key(),
            RINGS.key(),
            MARGIN.key(),
            TURN.key(),
            CONTRAST.key());

    /** While one of these is being set, the TV shows a bar to hold a ruler against. */
    public static final Set<String> SCALE_KEYS = Set.of(TRUE_SCALE.key(), CELL.key(), DIAGONAL.key(), TRIM.key());

    private static final String SEAT = "seat of ";
    private static final String DISPLAYS = "displays";
    private static final String FRAME = "frame";

    public static Field.Choice seat(String name) {
        return new Field.Choice(
                SEAT + name,
                name + " sits at the",
                List.of(
                        new Option("BOTTOM", "Bottom"),
                        new Option("LEFT", "Left"),
                        new Option("TOP", "Top"),
                        new Option("RIGHT", "Right")),
                "BOTTOM");
    }

    public boolean is(Field.Toggle field) {
        return flag(values, field);
    }

    public TvSettings with(String key, Object value) {
        return new TvSettings(values.with(key, value));
    }

    public TvSettings with(String display, String key, Object value) {
        return DISPLAY_KEYS.contains(key)
                ? with(
                        DISPLAYS,
                        group(values, DISPLAYS).with(display, of(display).with(key, value)))
                : with(key, value);
    }

    /** A frame belongs to one encounter's map. */
    public TvSettings withFrame(String encounter, TvSetup.Frame frame) {
        Values center =
                Values.of("x", frame.center().x()).with("y", frame.center().y());
        Values whole = center.with("columns", frame.columns()).with("rows", frame.rows());
        return with(FRAME + " " + encounter, whole.with("encounter", encounter));
    }

    /** The sound values of these fields, for a form. */
    public Values forForm(String display, List<Field> fields) {
        Values shown = Values.NONE;
        for (Map.Entry<String, Object> entry :
                values.with(of(display)).entries().entrySet()) {
            Values one = Values.of(entry.getKey(), entry.getValue());
            if (!entry.getKey().startsWith(FRAME)
                    && !entry.getKey().equals(DISPLAYS)
                    && Refusal.of(() -> Field.checkAll(fields, one)).isEmpty()) {
                shown = shown.with(one);
            }
        }
        return shown;
    }

    public TvSetup setup(String encounter, boolean ruler) {
        Map<String, TvSetup.Display> displays = group(values, DISPLAYS).entries().keySet().stream()
                .collect(Collectors.toMap(id -> id, id -> display(of(id))));
        Map<String, TvSetup.Edge> seats = values.entries().keySet().stream()
                .filter(key -> is(FLAT) && key.startsWith(SEAT))
                .map(key -> key.substring(SEAT.length()))
                .collect(Collectors.toMap(name -> name, name -> TvSetup.Edge.valueOf(choice(values, seat(name)))));
        return new TvSetup(
                sound(values, SCREEN).text(SCREEN.key(), SCREEN.usual()),
                is(CURTAIN),
                TvSetup.Aim.valueOf(choice(values, AIM)),
                frame(encounter),
                displays,
                seats,
                is(MOTION),
                ruler,
                is(PARTY));
    }

    private Values of(String display) {
        return group(group(values, DISPLAYS), display);
    }

    private static TvSetup.Display display(Values kept) {
        TvSetup.TrueScale scale = new TvSetup.TrueScale(
                measure(kept, DIAGONAL),
                measure(kept, TRIM) / 100,
                !choice(kept, CELL).equals(CELL.usual()),
                flag(kept, RINGS));
        return new TvSetup.Display(
                Optional.of(scale).filter(_ -> flag(kept, TRUE_SCALE)),
                measure(kept, MARGIN) / 100,
                Integer.parseInt(choice(kept, TURN)) / 90,
                flag(kept, CONTRAST));
    }

    private Optional<TvSetup.Frame> frame(String encounter) {
        // Format version 2 kept one frame for all.
        Values kept = group(values, values.has(FRAME + " " + encounter) ? FRAME + " " + encounter : FRAME);
        try {
            TvSetup.Frame frame = new TvSetup.Frame(
                    new Point(kept.decimal("x", 0), kept.decimal("y", 0)),
                    kept.decimal("columns", 0),
                    kept.decimal("rows", 0));
            return Optional.of(frame)
                    .filter(_ -> kept.text("encounter", "").equals(encounter)
                            && Math.min(frame.columns(), frame.rows()) >= 1);
        } catch (Refusal _) {
            return Optional.empty();
        }
    }

    private static Values group(Values from, String key) {
        return from.entries().get(key) instanceof Values group ? group : Values.NONE;
    }

    private static Values sound(Values from, Field field) {
        return Refusal.of(() -> field.check(from)).isEmpty() ? from : Values.NONE;
    }

    private static boolean flag(Values from, Field.Toggle field) {
        return sound(from, field).flag(field.key(), field.usual());
    }

    private static String choice(Values from, Field.Choice field) {
        return sound(from, field).text(field.key(), field.usual());
    }

    private static double measure(Values from, Field.Measure field) {
        return sound(from, field).decimal(field.key(), field.usual());
    }
}

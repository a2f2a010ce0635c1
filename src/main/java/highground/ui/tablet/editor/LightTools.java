package highground.ui.tablet.editor;

import highground.board.Beam;
import highground.board.Board;
import highground.board.Daylight;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.TokenPlacement;
import highground.combat.Command;
import highground.combat.commands.CommandBatch;
import highground.combat.edits.Area;
import highground.combat.edits.SetLighting;
import highground.combat.edits.SetMapLight;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.seats.EncounterEditor;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** Sets lamps, and says how dark the map is without them. */
final class LightTools {
    /** In cells: a tap so near to a lamp means that lamp. */
    private static final double NEAR = 0.5;

    private static final String BRIGHT = "bright";
    private static final String DIM = "dim";
    private static final String COLOR = "color";
    private static final String ANGLE = "angle";
    private static final String HEADING = "heading";
    private static final String THROUGH_WALLS = "throughWalls";

    private static final LightRadius CANDLE = new LightRadius(Meters.of(1.5), Meters.of(3));
    private static final LightRadius FIRE = new LightRadius(Meters.of(9), Meters.of(18));

    private LightTools() {}

    static Tool tool(EncounterEditor whole) {
        ToolButtons<LightRadius> kind = new ToolButtons<>(LightRadius.TORCH)
                .add(LightRadius.TORCH, "Torch", "mdi2t-torch")
                .add(CANDLE, "Candle", "mdi2c-candle")
                .add(FIRE, "Fire", "mdi2c-campfire");
        List<Node> floor = List.of(
                ToolButtons.action("Day", "mdi2w-white-balance-sunny", () -> whole.send(new SetMapLight(Light.BRIGHT))),
                ToolButtons.action(
                        "Dusk", "mdi2w-weather-sunset", () -> whole.send(new SetMapLight(Light.BRIGHT, Daylight.DUSK))),
                ToolButtons.action("Dim", "mdi2w-weather-fog", () -> whole.send(new SetMapLight(Light.DIM))),
                ToolButtons.action("Night", "mdi2w-weather-night", () -> whole.send(new SetMapLight(Light.DARK))));
        return new Tool(
                "Light",
                "mdi2l-lightbulb-on-outline",
                "Dim and Night change what is seen. Tap to set a lamp; tap a lamp to change it, or drag it.",
                List.of(kind.buttons(), floor),
                (stroke, encounter) -> new StrokePreview(
                        Area.Brush.at(stroke.to().cell()).on(encounter.board()),
                        List.of(),
                        (editor, panels) -> use(editor, panels, stroke, kind.get())));
    }

    private static void use(EncounterEditor editor, Panels panels, Stroke stroke, LightRadius radius) {
        panels.closePanel();
        Board board = editor.encounter().board();
        Optional<Lamp> touched = board.lighting().lamps().stream()
                .filter(lamp -> lamp.at().distanceTo(stroke.from()) <= NEAR)
                .min(Comparator.comparingDouble(lamp -> lamp.at().distanceTo(stroke.from())));
        Point at = new TokenPlacement(editor.encounter().layout())
                .cellAt(stroke.to())
                .center();
        if (touched.isPresent() && stroke.isTap()) {
            edit(editor, panels, touched.get());
        } else if (!board.contains(at.cell())) {
            panels.say("That is off the map.");
        } else {
            editor.send(touched.<Command>map(lamp -> new CommandBatch(List.of(
                            SetLighting.remove(lamp),
                            SetLighting.put(new Lamp(at, lamp.glow(), lamp.color(), false, lamp.beam())))))
                    .orElse(SetLighting.put(new Lamp(at, radius, Lamp.FLAME, false))));
        }
    }

    private static void edit(EncounterEditor editor, Panels panels, Lamp lamp) {
        List<Option> colors = new ArrayList<>(List.of(
                color(Lamp.FLAME, "Flame"),
                color(0xfff4e0, "White"),
                color(0x80b4ff, "Blue"),
                color(0x84ff9c, "Green"),
                color(0xff6050, "Red")));
        Option own = color(lamp.color(), "Its own");
        if (colors.stream().noneMatch(option -> option.id().equals(own.id()))) {
            colors.add(own);
        }
        List<Field> fields = List.of(
                radius(BRIGHT, "Bright up to", lamp.glow().bright()),
                radius(DIM, "Dim up to", lamp.glow().dim()),
                new Field.Choice(COLOR, "Color", colors, own.id()),
                new Field.Section(
                        "Beam",
                        List.of(
                                new Field.Measure(
                                        ANGLE,
                                        "Width of the cone",
                                        15,
                                        360,
                                        15,
                                        lamp.beam().angle(),
                                        "°"),
                                new Field.Measure(
                                        HEADING,
                                        "Clockwise from north",
                                        0,
                                        360,
                                        15,
                                        lamp.beam().heading(),
                                        "°"),
                                new Field.Toggle(
                                        THROUGH_WALLS,
                                        "Shines through walls",
                                        lamp.beam().throughWalls())),
                        lamp.beam().equals(Beam.ALL_ROUND)));
        panels.openPanel(
                new FormPanel(panels, "Lamp", _ -> Field.in(editor.encounter().unit(), fields), Values.NONE)
                        .removing(() -> editor.send(SetLighting.remove(lamp)))
                        .keeping(draft -> keep(editor, lamp, draft)));
    }

    private static Option color(int rgb, String name) {
        return new Option(Integer.toHexString(rgb), name);
    }

    private static Field radius(String key, String label, Meters now) {
        return new Field.Measure(key, label, 0, LightRadius.FARTHEST.value(), 1.5, now.value(), "m");
    }

    /** It may have been removed, or its setting undone, while the panel was open. */
    private static boolean keep(EncounterEditor editor, Lamp opened, Values draft) {
        Lamp next = new Lamp(
                opened.at(),
                new LightRadius(
                        Meters.of(draft.decimal(BRIGHT, opened.glow().bright().value())),
                        Meters.of(draft.decimal(DIM, opened.glow().dim().value()))),
                Integer.parseInt(draft.text(COLOR, Integer.toHexString(opened.color())), 16),
                opened.baked(),
                new Beam(
                        draft.decimal(HEADING, opened.beam().heading()),
                        draft.decimal(ANGLE, opened.beam().angle()),
                        draft.flag(THROUGH_WALLS, opened.beam().throughWalls())));
        return next.equals(opened)
                || !editor.encounter().board().lighting().lamps().contains(opened)
                || editor.send(SetLighting.put(next));
    }
}

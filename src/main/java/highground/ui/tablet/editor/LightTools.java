package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Footing;
import highground.board.Glow;
import highground.board.Lamp;
import highground.board.Light;
import highground.combat.Command;
import highground.combat.commands.Together;
import highground.combat.edits.Area;
import highground.combat.edits.SetLighting;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.seats.Preparation;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** Sets lamps, and says how dark the floor is without them. */
final class LightTools {
    /** In cells: a tap so near to a lamp means that lamp. */
    private static final double NEAR = 0.5;

    private static final String BRIGHT = "bright";
    private static final String DIM = "dim";
    private static final String COLOR = "color";

    private static final Glow CANDLE = new Glow(Meters.of(1.5), Meters.of(3));
    private static final Glow FIRE = new Glow(Meters.of(9), Meters.of(18));

    private LightTools() {}

    static Tool tool(Preparation whole) {
        Choices<Glow> kind = new Choices<>(Glow.TORCH)
                .add(Glow.TORCH, "Torch", "mdi2t-torch")
                .add(CANDLE, "Candle", "mdi2c-candle")
                .add(FIRE, "Fire", "mdi2c-campfire");
        List<Node> floor = List.of(
                floorLight(whole, Light.BRIGHT, "Bright", "mdi2w-white-balance-sunny"),
                floorLight(whole, Light.DIM, "Dim", "mdi2w-weather-sunset"),
                floorLight(whole, Light.DARK, "Dark", "mdi2w-weather-night"));
        return new Tool(
                "Light",
                "mdi2l-lightbulb-on-outline",
                "Make the floor dim or dark, and tap to set a lamp. Tap a lamp to change it, or drag it.",
                List.of(kind.buttons(), floor),
                (stroke, encounter) -> new Draft(
                        Area.Brush.at(stroke.to().cell()).on(encounter.board()),
                        List.of(),
                        (preparation, panels) -> use(preparation, panels, stroke, kind.get())));
    }

    private static Node floorLight(Preparation whole, Light light, String word, String icon) {
        return Choices.action(word, icon, () -> whole.onShownFloor().send(SetLighting.light(light)));
    }

    private static void use(Preparation preparation, Panels panels, Stroke stroke, Glow glow) {
        panels.closePanel();
        Board board = preparation.encounter().board();
        Optional<Lamp> touched = board.lighting().lamps().stream()
                .filter(lamp -> lamp.at().distanceTo(stroke.from()) <= NEAR)
                .min(Comparator.comparingDouble(lamp -> lamp.at().distanceTo(stroke.from())));
        Point at = new Footing(preparation.encounter().layout())
                .cellAt(stroke.to())
                .center();
        if (touched.isPresent() && stroke.isTap()) {
            edit(preparation, panels, touched.get());
        } else if (!board.contains(at.cell())) {
            panels.say("That is off the map.");
        } else {
            preparation.send(touched.<Command>map(lamp -> new Together(List.of(
                            SetLighting.remove(lamp), SetLighting.put(new Lamp(at, lamp.glow(), lamp.color(), false)))))
                    .orElse(SetLighting.put(new Lamp(at, glow, Lamp.FLAME, false))));
        }
    }

    private static void edit(Preparation preparation, Panels panels, Lamp lamp) {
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
                new Field.Choice(COLOR, "Color", colors, own.id()));
        FormPanel panel = new FormPanel(panels, "Lamp", _ -> fields, Values.NONE);
        Runnable remove = () -> {
            preparation.send(SetLighting.remove(lamp));
            panels.closePanel(panel);
        };
        panels.openPanel(panel.with(Parts.button("Remove", "mdi2d-delete-outline", remove, "danger"))
                .keeping(draft -> keep(preparation, lamp, draft)));
    }

    private static Option color(int rgb, String name) {
        return new Option(Integer.toHexString(rgb), name);
    }

    private static Field radius(String key, String label, Meters now) {
        return new Field.Measure(key, label, 0, Glow.FARTHEST.value(), 1.5, now.value(), "m");
    }

    /** It may have been removed, or its setting undone, while the panel was open. */
    private static boolean keep(Preparation preparation, Lamp opened, Values draft) {
        Lamp next = new Lamp(
                opened.at(),
                new Glow(
                        Meters.of(draft.decimal(BRIGHT, opened.glow().bright().value())),
                        Meters.of(draft.decimal(DIM, opened.glow().dim().value()))),
                Integer.parseInt(draft.text(COLOR, Integer.toHexString(opened.color())), 16),
                opened.baked());
        return next.equals(opened)
                || !preparation.encounter().board().lighting().lamps().contains(opened)
                || preparation.send(SetLighting.put(next));
    }
}

package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.combat.edits.BuildSlope;
import highground.combat.edits.Coat;
import highground.combat.edits.Erase;
import highground.combat.edits.Words;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.Parts;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** The tools that work on cells. */
final class GroundTools {
    private GroundTools() {}

    static Tool ground(Board board) {
        Choices<Material> material = materials(Material.STONE, board, List.of(Material.values()));
        Choices<Nib> nib = Nib.choices(Nib.BRUSH, Nib.values());
        return new Tool(
                "Ground",
                "mdi2g-grass",
                "Paint the ground. Water is rough going.",
                List.of(material.buttons(), nib.buttons()),
                (stroke, encounter) -> nib.get().painting(stroke, encounter, new Coat.Ground(material.get())));
    }

    /** Bare picture is on offer only where there is one. */
    static Choices<Material> materials(Material first, Board board, List<Material> offered) {
        Choices<Material> choices = new Choices<>(first);
        for (Material material : offered) {
            if (material != Material.NONE) {
                choices.add(material, Tool.word(Words.of(material)), Swatches.of(Tile.of(material)));
            } else if (board.backdrop().isPresent()) {
                choices.add(material, "Picture", "mdi2i-image");
            }
        }
        return choices;
    }

    static Tool terrain() {
        Choices<Terrain> terrain = new Choices<>(Terrain.ROUGH);
        for (Terrain kind : Terrain.values()) {
            String word = Tool.word(Words.of(kind).split(" ", 2)[0]);
            terrain.add(
                    kind,
                    word,
                    kind == Terrain.AIR
                            ? Parts.icon("mdi2w-weather-windy")
                            : Swatches.of(Tile.of(Material.DIRT).withTerrain(kind)));
        }
        Choices<Nib> nib = Nib.choices(Nib.BRUSH, Nib.values());
        return new Tool(
                "Terrain",
                "mdi2t-texture-box",
                "Rough slows, low gives cover, solid blocks sight, a pit cannot be crossed, and air shows the floor below.",
                List.of(terrain.buttons(), nib.buttons()),
                (stroke, encounter) -> nib.get().painting(stroke, encounter, new Coat.Going(terrain.get())));
    }

    static Tool props() {
        Choices<Prop> prop = new Choices<>(Prop.CRATE);
        for (Prop kind : EnumSet.range(Prop.CRATE, Prop.CART)) {
            prop.add(
                    kind,
                    Tool.word(Words.of(kind)),
                    Swatches.of(Tile.of(Material.SAND).withProp(kind)));
        }
        Choices<Nib> nib = Nib.choices(Nib.BRUSH, Nib.BRUSH, Nib.BOX);
        return new Tool(
                "Props",
                "mdi2b-barrel",
                "Tap or drag. Tables and carts can be stood on.",
                List.of(prop.buttons(), nib.buttons()),
                (stroke, encounter) -> nib.get().painting(stroke, encounter, new Coat.Thing(prop.get())));
    }

    static Tool height() {
        // In half meters; a lift of none stands for setting the height outright.
        Choices<Integer> lift = new Choices<>(4);
        for (int levels : List.of(1, 2, 4, -1, -2)) {
            lift.add(
                    levels,
                    (levels > 0 ? "+" : "−") + Meters.of(Math.abs(levels) / 2.0),
                    levels > 0 ? "mdi2a-arrow-up-bold" : "mdi2a-arrow-down-bold");
        }
        lift.add(0, "Set to", "mdi2e-equal");
        IntegerProperty level = new SimpleIntegerProperty();
        Stepper stepper = new Stepper(
                "Height",
                0,
                -Tile.MAX_LEVEL,
                Tile.MAX_LEVEL,
                1,
                levels -> Meters.of(levels / 2).toString(),
                levels -> {
                    level.set((int) levels);
                    lift.choose(0);
                });
        Choices<Nib> nib = Nib.choices(Nib.BOX, Nib.values());
        return new Tool(
                "Height",
                "mdi2t-terrain",
                "Drag out a ledge or a hollow.",
                List.of(
                        Stream.concat(lift.buttons().stream(), Stream.of(stepper))
                                .toList(),
                        nib.buttons()),
                (stroke, encounter) -> nib.get()
                        .painting(
                                stroke,
                                encounter,
                                lift.get() == 0 ? new Coat.Level(level.get()) : new Coat.Lift(lift.get())));
    }

    static Tool stairs() {
        Choices<Prop> kind = new Choices<>(Prop.STAIRS)
                .add(Prop.STAIRS, "Steps", "mdi2s-stairs")
                .add(Prop.RAMP, "Ramp", "mdi2s-slope-uphill");
        return new Tool(
                "Stairs",
                "mdi2s-stairs",
                "Drag from the low ground to the high, or tap at the foot of a ledge.",
                List.of(kind.buttons()),
                (stroke, encounter) -> {
                    BuildSlope slope = new BuildSlope(
                            stroke.from().cell(), (stroke.isTap() ? stroke.from() : stroke.to()).cell(), kind.get());
                    Block shown =
                            Refusal.of(() -> slope.steps(encounter)).isEmpty() ? slope.steps(encounter) : stroke.box();
                    return Draft.of(CellSet.of(shown.within(encounter.board().block())), slope);
                });
    }

    static Tool eraser() {
        Choices<Erase.What> what = new Choices<>(Erase.What.WALLS_AND_THINGS)
                .add(Erase.What.WALLS_AND_THINGS, "Both", "mdi2e-eraser")
                .add(Erase.What.WALLS, "Walls", "mdi2w-wall")
                .add(Erase.What.THINGS, "Things", "mdi2b-barrel")
                .add(Erase.What.EVERYTHING, "Everything", "mdi2b-broom");
        Choices<Nib> nib = Nib.choices(Nib.BRUSH, Nib.BRUSH, Nib.WIDE, Nib.BOX);
        return new Tool(
                "Erase",
                "mdi2e-eraser",
                "Rub out walls, things or both. Everything takes heights and paint too.",
                List.of(what.buttons(), nib.buttons()),
                (stroke, encounter) -> Draft.of(
                        nib.get().shown(stroke, encounter.board()),
                        new Erase(nib.get().area(stroke), what.get())));
    }
}

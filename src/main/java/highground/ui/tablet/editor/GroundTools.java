package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.combat.edits.BuildSlope;
import highground.combat.edits.Erase;
import highground.combat.edits.MapWords;
import highground.combat.edits.TileChange;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.Parts;
import java.util.EnumSet;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** The tools that work on cells. */
final class GroundTools {
    private GroundTools() {}

    static Tool ground(Board board, ArtFill art) {
        ToolButtons<Material> material = materials(Material.STONE, board, List.of(Material.values()));
        ToolButtons<BrushShape> shape = BrushShape.choices(BrushShape.BRUSH, BrushShape.values());
        return new Tool(
                "Ground",
                "mdi2g-grass",
                "Paint the ground. Water is rough going.",
                List.of(material.buttons(), shape.buttons()),
                (stroke, encounter) ->
                        shape.get().painting(stroke, encounter, new TileChange.Ground(material.get()), art));
    }

    /** Bare picture is on offer only where there is one. */
    static ToolButtons<Material> materials(Material first, Board board, List<Material> offered) {
        ToolButtons<Material> buttons = new ToolButtons<>(first);
        for (Material material : offered) {
            if (material != Material.NONE) {
                buttons.add(material, MapWords.label(material), Swatches.of(Tile.of(material)));
            } else if (board.backdrop().isPresent()) {
                buttons.add(material, "Picture", "mdi2i-image");
            }
        }
        return buttons;
    }

    static Tool terrain(ArtFill art) {
        ToolButtons<Terrain> terrain = new ToolButtons<>(Terrain.ROUGH);
        for (Terrain kind : Terrain.values()) {
            String word = MapWords.label(kind).split(" ", 2)[0];
            terrain.add(
                    kind,
                    word,
                    kind == Terrain.AIR
                            ? Parts.icon("mdi2w-weather-windy")
                            : Swatches.of(Tile.of(Material.DIRT).withTerrain(kind)));
        }
        ToolButtons<BrushShape> shape = BrushShape.choices(BrushShape.BRUSH, BrushShape.values());
        return new Tool(
                "Terrain",
                "mdi2t-texture-box",
                "Rough slows, low gives cover, solid blocks sight, a pit cannot be crossed, and air shows the floor below.",
                List.of(terrain.buttons(), shape.buttons()),
                (stroke, encounter) ->
                        shape.get().painting(stroke, encounter, new TileChange.Going(terrain.get()), art));
    }

    static Tool props() {
        ToolButtons<Prop> prop = new ToolButtons<>(Prop.CRATE);
        for (Prop kind : EnumSet.range(Prop.CRATE, Prop.CART)) {
            prop.add(
                    kind,
                    MapWords.label(kind),
                    Swatches.of(Tile.of(Material.SAND).withProp(kind)));
        }
        ToolButtons<BrushShape> shape = BrushShape.choices(BrushShape.BRUSH, BrushShape.BRUSH, BrushShape.BOX);
        return new Tool(
                "Props",
                "mdi2b-barrel",
                "Tap or drag. Tables and carts can be stood on.",
                List.of(prop.buttons(), shape.buttons()),
                (stroke, encounter) -> shape.get().painting(stroke, encounter, new TileChange.Thing(prop.get())));
    }

    static Tool height(Unit unit, ArtFill art) {
        // In half meters.
        IntegerProperty level = new SimpleIntegerProperty(unit == Unit.FEET ? 3 : 4);
        Stepper stepper = new Stepper(
                "Height",
                level,
                -Tile.MAX_LEVEL,
                Tile.MAX_LEVEL,
                unit == Unit.FEET ? 3 : 1,
                levels -> (levels > 0 ? "+" : "") + unit.show(Meters.of(levels / 2.0)));
        ToolButtons<Boolean> outright = new ToolButtons<>(false)
                .add(false, "Raise by", "mdi2a-arrow-up-down-bold")
                .add(true, "Set to", "mdi2e-equal");
        ToolButtons<BrushShape> shape =
                BrushShape.choices(BrushShape.BOX, BrushShape.BOX, BrushShape.BRUSH, BrushShape.FILL);
        return new Tool(
                "Height",
                "mdi2t-terrain",
                "Drag out a ledge, or with a height below 0 a hollow.",
                List.of(outright.buttons(), List.of(stepper), shape.buttons()),
                (stroke, encounter) -> shape.get()
                        .painting(
                                stroke,
                                encounter,
                                outright.get() ? new TileChange.Level(level.get()) : new TileChange.Lift(level.get()),
                                art));
    }

    static Tool stairs() {
        ToolButtons<Prop> kind = new ToolButtons<>(Prop.STAIRS)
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
                    return StrokePreview.of(
                            CellSet.of(shown.within(encounter.board().block())), slope);
                });
    }

    static Tool eraser() {
        ToolButtons<Erase.What> what = new ToolButtons<>(Erase.What.WALLS_AND_THINGS)
                .add(Erase.What.WALLS_AND_THINGS, "Both", "mdi2e-eraser")
                .add(Erase.What.WALLS, "Walls", "mdi2w-wall")
                .add(Erase.What.THINGS, "Things", "mdi2b-barrel")
                .add(Erase.What.EVERYTHING, "Everything", "mdi2b-broom");
        ToolButtons<BrushShape> shape =
                BrushShape.choices(BrushShape.BRUSH, BrushShape.BRUSH, BrushShape.WIDE, BrushShape.BOX);
        return new Tool(
                "Erase",
                "mdi2e-eraser",
                "Rub out walls, things or both. Everything takes heights and paint too.",
                List.of(what.buttons(), shape.buttons()),
                (stroke, encounter) -> StrokePreview.of(
                        shape.get().shown(stroke, encounter.board()),
                        new Erase(shape.get().area(stroke), what.get())));
    }
}

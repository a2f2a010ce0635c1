package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.edits.DrawRoom;
import highground.combat.edits.DrawWall;
import highground.combat.edits.MapWords;
import highground.combat.edits.TapWall;
import highground.combat.edits.TraceWalls;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Unit;
import highground.ui.tablet.form.Stepper;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** The tools that work on lines. */
final class WallTools {
    /** A tap with the room tool this near to a wall, in cells, asks for a door. */
    private static final double ON_A_WALL = 0.5;

    private static final int TALLEST = 60;

    private enum Way {
        ON_GRID,
        TRACE,
        CORNERS
    }

    private WallTools() {}

    static Tool room(Board board, ArtFill art) {
        boolean onArt = board.backdrop().isPresent();
        ToolButtons<Material> floor = GroundTools.materials(
                onArt ? Material.NONE : Material.WOOD,
                board,
                List.of(Material.NONE, Material.WOOD, Material.STONE, Material.COBBLES, Material.DIRT));
        ToolButtons<BrushShape> shape =
                BrushShape.choices(onArt ? BrushShape.FILL : BrushShape.BOX, BrushShape.FILL, BrushShape.BOX);
        shape.follow(chosen -> floor.buttons().forEach(button -> button.setDisable(chosen == BrushShape.FILL)));
        return new Tool(
                "Room",
                "mdi2f-floor-plan",
                onArt
                        ? "Fill: touch a floor, and drag right to widen its outline. Tap a wall to give it a door."
                        : "Drag from corner to corner. Then tap a wall to give it a door.",
                onArt ? List.of(shape.buttons(), floor.buttons()) : List.of(floor.buttons()),
                (stroke, encounter) -> {
                    Board now = encounter.board();
                    if (stroke.isTap() && isOnAWall(stroke.from(), now)) {
                        return tap(new TapWall(stroke.from(), Wall.Kind.DOOR), now);
                    } else if (shape.get() == BrushShape.FILL) {
                        return art.preview(stroke, now, rings -> {
                            TraceWalls walls = new TraceWalls(rings, Wall.Kind.WALL, Meters.ENDLESS);
                            return StrokePreview.of(walls.legsOn(now), walls);
                        });
                    }
                    return stroke.isTap()
                            ? StrokePreview.saying("Drag from corner to corner to draw a room.")
                            : room(stroke.box().within(now.block()), floor.get());
                });
    }

    private static StrokePreview room(Block cells, Material floor) {
        return new StrokePreview(
                CellSet.of(cells),
                cells.isEmpty() ? List.of() : DrawRoom.sides(cells),
                (editor, _) -> editor.send(new DrawRoom(cells, floor)));
    }

    private static boolean isOnAWall(Point at, Board board) {
        return board.wallsNear(Block.square(at.cell(), 1).grown(1)).stream()
                .anyMatch(wall -> wall.line().distanceTo(at) <= ON_A_WALL);
    }

    static Tool wall(Board board, Unit unit, Tracing tracing) {
        ToolButtons<Wall.Kind> kind = kinds(Wall.Kind.WALL, Wall.Kind.LOW, Wall.Kind.CURTAIN);
        ToolButtons<Way> way = new ToolButtons<>(board.backdrop().isPresent() ? Way.TRACE : Way.ON_GRID)
                .add(Way.ON_GRID, "On grid", "mdi2m-magnet")
                .add(Way.TRACE, "Trace", "mdi2g-gesture")
                .add(Way.CORNERS, "Corners", "mdi2v-vector-point");
        way.follow(_ -> tracing.endChain());
        // In half meters, where 0 is a wall without a top.
        IntegerProperty level = new SimpleIntegerProperty();
        Supplier<Meters> height = () -> level.get() == 0 ? Meters.ENDLESS : Meters.of(level.get() / 2.0);
        Stepper stepper = new Stepper(
                "Height of the wall",
                level,
                0,
                2 * TALLEST,
                unit == Unit.FEET ? 3 : 2,
                _ -> level.get() == 0 ? "No top" : unit.show(height.get()));
        return new Tool(
                "Wall",
                "mdi2w-wall",
                "Drag along it, or with Trace tap its corners. On grid, a tap changes a wall.",
                List.of(kind.buttons(), way.buttons(), List.of(stepper)),
                (stroke, encounter) -> switch (way.get()) {
                    case ON_GRID -> straight(stroke, true, kind.get(), height.get(), encounter.board());
                    case TRACE -> tracing.trace(stroke, encounter.board(), kind.get(), height.get());
                    case CORNERS -> Tracing.moveCorner(stroke, encounter.board());
                });
    }

    static Tool door(Board board) {
        ToolButtons<Wall.Kind> kind = kinds(Wall.Kind.DOOR, Wall.Kind.SECRET, Wall.Kind.GATE, Wall.Kind.WINDOW);
        ToolButtons<Boolean> snapped = new ToolButtons<>(board.backdrop().isEmpty())
                .add(true, "On grid", "mdi2m-magnet")
                .add(false, "Free", "mdi2g-gesture");
        return new Tool(
                "Door",
                "mdi2d-door",
                "Tap a wall, or drag along it for a wider opening.",
                List.of(kind.buttons(), snapped.buttons()),
                (stroke, encounter) -> straight(stroke, snapped.get(), kind.get(), Meters.ENDLESS, encounter.board()));
    }

    private static ToolButtons<Wall.Kind> kinds(Wall.Kind... kinds) {
        ToolButtons<Wall.Kind> buttons = new ToolButtons<>(kinds[0]);
        for (Wall.Kind offered : kinds) {
            buttons.add(offered, MapWords.label(offered), Swatches.of(offered));
        }
        return buttons;
    }

    private static StrokePreview straight(Stroke stroke, boolean snapped, Wall.Kind kind, Meters height, Board board) {
        DrawWall wall = new DrawWall(stroke.line(snapped), kind, height);
        return stroke.isTap()
                ? tap(new TapWall(stroke.from(), kind, height), board)
                : StrokePreview.of(wall.lineOn(board).stream().toList(), wall);
    }

    private static StrokePreview tap(TapWall tap, Board board) {
        return StrokePreview.of(List.of(tap.lineOn(board)), tap);
    }
}

package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.edits.Area;
import highground.combat.edits.DrawRoom;
import highground.combat.edits.DrawWall;
import highground.combat.edits.MapWords;
import highground.combat.edits.TapWall;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import java.util.List;

/** The tools that work on lines. */
final class WallTools {
    /** A tap with the room tool this near to a wall, in cells, asks for a door. */
    private static final double ON_A_WALL = 0.5;

    private WallTools() {}

    static Tool room(Board board) {
        ToolButtons<Material> floor = GroundTools.materials(
                board.backdrop().isPresent() ? Material.NONE : Material.WOOD,
                board,
                List.of(Material.NONE, Material.WOOD, Material.STONE, Material.COBBLES, Material.DIRT));
        return new Tool(
                "Room",
                "mdi2f-floor-plan",
                "Drag from corner to corner. Then tap a wall to give it a door.",
                List.of(floor.buttons()),
                (stroke, encounter) -> stroke.isTap()
                        ? door(stroke.from(), encounter.board())
                        : room(stroke.box().within(encounter.board().block()), floor.get()));
    }

    private static StrokePreview room(Block cells, Material floor) {
        return new StrokePreview(
                CellSet.of(cells),
                cells.isEmpty() ? List.of() : DrawRoom.sides(cells),
                (editor, _) -> editor.send(new DrawRoom(cells, floor)));
    }

    private static StrokePreview door(Point at, Board board) {
        return board.wallsNear(Block.square(at.cell(), 1).grown(1)).stream()
                        .anyMatch(wall -> wall.line().distanceTo(at) <= ON_A_WALL)
                ? tap(at, Wall.Kind.DOOR, board)
                : new StrokePreview(
                        Area.Brush.at(at.cell()).on(board),
                        List.of(),
                        (_, panels) -> panels.say("Drag from corner to corner to draw a room."));
    }

    static Tool wall() {
        return lines(
                "Wall",
                "mdi2w-wall",
                "Drag from end to end. Tap a wall to change its kind.",
                Wall.Kind.WALL,
                Wall.Kind.LOW,
                Wall.Kind.CURTAIN);
    }

    static Tool door() {
        return lines(
                "Door",
                "mdi2d-door",
                "Tap a wall, or drag along it for a wider opening.",
                Wall.Kind.DOOR,
                Wall.Kind.SECRET,
                Wall.Kind.GATE,
                Wall.Kind.WINDOW);
    }

    private static Tool lines(String name, String icon, String hint, Wall.Kind... kinds) {
        ToolButtons<Wall.Kind> kind = new ToolButtons<>(kinds[0]);
        for (Wall.Kind offered : kinds) {
            kind.add(offered, Tool.word(MapWords.of(offered)), Swatches.of(offered));
        }
        ToolButtons<Boolean> snapped =
                new ToolButtons<>(true).add(true, "On grid", "mdi2m-magnet").add(false, "Free", "mdi2g-gesture");
        return new Tool(name, icon, hint, List.of(kind.buttons(), snapped.buttons()), (stroke, encounter) -> {
            DrawWall wall = new DrawWall(stroke.line(snapped.get()), kind.get());
            return stroke.isTap()
                    ? tap(stroke.from(), kind.get(), encounter.board())
                    : StrokePreview.of(wall.lineOn(encounter.board()).stream().toList(), wall);
        });
    }

    private static StrokePreview tap(Point at, Wall.Kind kind, Board board) {
        TapWall tap = new TapWall(at, kind);
        return StrokePreview.of(List.of(tap.lineOn(board)), tap);
    }
}

package highground.combat.edits;

import highground.board.Board;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Segment;
import java.util.List;
import java.util.Map;

/** Lays a floor and walls it in. Where a wall, door or window stands already, the room shares it. */
public record DrawRoom(Block cells, Material floor) implements FloorCommand {
    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        Block room = cells.within(board.block());
        Refusal.unless(!room.isEmpty(), BoardEdits.OFF_THE_MAP);
        List<Segment> missing = sides(room).stream()
                .flatMap(side -> unwalled(board, side).stream())
                .toList();
        Board next = WallLines.rebuilt(
                board.withTiles(room, (x, y) -> floored(board.tile(x, y))),
                Map.of(),
                missing.stream().map(side -> new Wall(side, Wall.Kind.WALL)).toList());
        BoardEdits.within(play, next, room.grown(1), "Drew a room");
    }

    private static List<Segment> unwalled(Board board, Segment side) {
        List<Segment> gaps = List.of(side);
        for (Wall wall : board.wallsNear(side.block().grown(1))) {
            if (WallLines.overlap(side, wall.line(), WallLines.HAIR)) {
                gaps = gaps.stream()
                        .flatMap(gap -> WallLines.without(gap, wall.line()).stream())
                        .toList();
            }
        }
        return gaps;
    }

    /** Furniture stays; what grew or lay there goes. */
    private Tile floored(Tile tile) {
        boolean wild = tile.prop() == Prop.TREE || tile.prop() == Prop.BUSH || tile.prop() == Prop.BOULDER;
        return new TileChange.Ground(floor).on(wild ? tile.withProp(Prop.NONE) : tile);
    }

    public static List<Segment> sides(Block room) {
        return List.of(
                Segment.of(room.x(), room.y(), room.right(), room.y()),
                Segment.of(room.right(), room.y(), room.right(), room.bottom()),
                Segment.of(room.x(), room.bottom(), room.right(), room.bottom()),
                Segment.of(room.x(), room.y(), room.x(), room.bottom()));
    }
}

package highground.combat.edits;

import highground.board.Board;
import highground.board.Enclosure;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lays a floor over the room round a cell, within the same walls. It goes on the next floor up, or on a new one. */
public record CoverRoom(Cell inside) implements Command {
    /** The cells that would be covered. Refuses as building would. */
    public CellSet room(Floors floors) {
        Refusal.unless(floors.contains(inside), BoardEdits.OFF_THE_MAP);
        Board board = floors.get(inside.floor()).board();
        Refusal.unless(
                board.tile(inside).terrain() != Terrain.AIR
                        && !Enclosure.outdoors(board).contains(inside),
                "That is not inside a room. Tap within its walls.");
        return Enclosure.room(board, inside.flat());
    }

    /** The floor that it goes on, which may be yet to come. */
    public int floor(Floors floors) {
        return floors.above(inside.floor()).stream().findFirst().orElse(floors.count());
    }

    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        CellSet room = room(floors);
        Floor under = floors.get(inside.floor());
        int number = floor(floors);
        if (!floors.has(number)) {
            floors = FloorEdits.plus(
                    floors,
                    "Upper floor",
                    under.height(inside).plus(Floor.USUAL_HEIGHT),
                    Layout.of(FloorEdits.air(floors)));
        }
        Floor over = floors.get(number);
        CellSet open = room.within(over.board().summary().air());
        Refusal.unless(!open.isEmpty(), "“" + over.name() + "” lies over that room already.");
        Board laid = over.board()
                .withTiles(
                        open.block(),
                        (x, y) -> open.contains(x, y)
                                ? Tile.of(Material.WOOD)
                                : over.board().tile(x, y));
        Board walled = WallLines.rebuilt(laid, Map.of(), walls(under.board(), room, laid));
        play.set(play.encounter().withFloors(floors.with(number, walled)));
        play.edited("Laid “" + over.name() + "” over a room");
    }

    /** The walls round the room go on up, with its doors walled in. */
    private static List<Wall> walls(Board under, CellSet room, Board over) {
        List<Wall> walls = new ArrayList<>();
        for (Wall wall : under.wallsNear(room.block().grown(1))) {
            for (Segment piece : WallLines.pieces(wall.line())) {
                boolean isThere = over.wallsNear(piece).stream()
                        .anyMatch(other -> WallLines.overlap(piece, other.line(), WallLines.HAIR));
                if (!isThere && bounds(room, piece)) {
                    Wall.Kind kind = wall.kind() == Wall.Kind.WINDOW || wall.kind() == Wall.Kind.LOW
                            ? wall.kind()
                            : Wall.Kind.WALL;
                    boolean goesOn = !walls.isEmpty()
                            && walls.getLast().kind() == kind
                            && walls.getLast().line().to().equals(piece.from())
                            && wall.line().distanceTo(walls.getLast().line().from()) < Segment.TOUCH;
                    walls.add(new Wall(
                            goesOn ? new Segment(walls.removeLast().line().from(), piece.to()) : piece, kind));
                }
            }
        }
        return walls;
    }

    private static boolean bounds(CellSet room, Segment piece) {
        Point middle = piece.at(0.5);
        double dx = 0.75 * (piece.to().y() - piece.from().y()) / piece.length();
        double dy = 0.75 * (piece.from().x() - piece.to().x()) / piece.length();
        return room.contains(middle.plus(dx, dy).cell())
                != room.contains(middle.plus(-dx, -dy).cell());
    }
}

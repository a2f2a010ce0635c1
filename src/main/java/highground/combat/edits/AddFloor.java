package highground.combat.edits;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.combat.Command;
import highground.combat.Play;
import highground.geometry.Meters;
import java.util.Optional;

/**
 * Adds a floor over the highest or under the lowest. It becomes the last of the map's list.
 *
 * @param layout from another file, which is cut or filled with air to the map's size; absent for an empty floor
 */
public record AddFloor(String name, boolean above, Optional<Layout> layout) implements Command {
    /** All air if it lies above, and all rock if below. */
    public static AddFloor empty(boolean above) {
        return new AddFloor(above ? "Upper floor" : "Cellar", above, Optional.empty());
    }

    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        Floor next =
                floors.get(above ? floors.upward().getLast() : floors.upward().getFirst());
        Meters base = above
                ? next.base().plus(Floor.USUAL_HEIGHT)
                : next.base().plus(next.board().summary().lowest()).minus(Floor.USUAL_HEIGHT);
        FloorEdits.checkRoom(floors.count() + 1, floors.block());
        FloorEdits.checkBase(base, play.encounter().unit());
        Board air = FloorEdits.air(floors);
        Tile rock = Tile.of(Material.STONE).withTerrain(Terrain.SOLID);
        Layout added = layout.map(given -> fitted(given, air))
                .orElseGet(() -> Layout.of(above ? air : air.withTiles(air.block(), (_, _) -> rock)));
        Floors all = FloorEdits.plus(floors, name, base, added);
        play.set(play.encounter().withFloors(all));
        play.edited("Added the floor “" + all.all().getLast().name() + "”");
    }

    private static Layout fitted(Layout given, Board like) {
        Board board = given.board()
                .resized(like.columns(), like.rows(), Tile.AIR)
                .withCellWidth(like.cellWidth())
                .withDaylight(like.daylight());
        return new Layout(board, given.doors());
    }
}

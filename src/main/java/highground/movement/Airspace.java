package highground.movement;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Doors;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The steps of a figure that keeps one height (B18): the map is cut through there, and the cut is walked as a floor. */
public final class Airspace {
    private static final Tile OPEN = Tile.of(Material.NONE);
    private static final Tile SOLID = OPEN.withTerrain(Terrain.SOLID);
    private static final List<Facing> SIDES = List.of(Facing.N, Facing.E, Facing.S, Facing.W);

    private Airspace() {}

    public static StepGrid of(Floors floors, BoardRules rules, int size, Meters height) {
        StepGrid cut = StepGrid.of(cut(floors, height), rules, size);
        byte[] beneath = new byte[cut.steps.length];
        for (int cell = 0; floors.count() > 1 && cell < beneath.length; cell++) {
            beneath[cell] = (byte) (int) floors.under(cut.places.cell(cell), size, height)
                    .map(Cell::floor)
                    .orElse(floors.upward().getFirst());
        }
        CellIndex places = new CellIndex(cut.columns, cut.rows, 1, beneath);
        return new StepGrid(
                cut,
                places,
                cut.steps,
                cut.levels,
                from -> cut.squeezes(from.flat()).stream()
                        .map(leg -> new Leg(places.named(leg.to()), leg.cost(), false, leg.bends()))
                        .toList());
    }

    private static Layout cut(Floors floors, Meters height) {
        List<Wall> walls = new ArrayList<>();
        Map<Segment, Doors.State> doors = new HashMap<>();
        for (int number = 0; number < floors.count(); number++) {
            Floor floor = floors.get(number);
            for (Wall wall : floor.board().walls()) {
                if (wall.kind() != Wall.Kind.LOW
                        && !isCleared(floor, wall, height)
                        && reaches(
                                floors,
                                floors.block()
                                        .nearest(wall.line().at(0.5).cell().on(number)),
                                height)) {
                    walls.add(wall);
                    if (wall.isDoor() && !floor.layout().stopsMovement(wall)) {
                        doors.put(wall.line(), Doors.State.OPEN);
                    }
                }
            }
        }
        Board board = Board.of(
                floors.block().columns(),
                floors.block().rows(),
                (x, y) -> isFilled(floors, new Cell(x, y), height) ? SOLID : OPEN);
        return new Layout(
                board.withCellWidth(floors.get(0).board().cellWidth()).withWalls(walls), new Doors(doors, Set.of()));
    }

    private static boolean isCleared(Floor floor, Wall wall, Meters height) {
        Point middle = wall.line().at(0.5);
        return wall.hasTop()
                && Stream.of(middle.plus(-0.01, -0.01), middle.plus(0.01, 0.01))
                        .map(beside -> floor.height(floor.board().block().nearest(beside.cell())))
                        .allMatch(ground -> ground.plus(wall.height()).atMost(height));
    }

    /** Whether what stands on the cell, and reaches up to the next floor, is there at that height. */
    private static boolean reaches(Floors floors, Cell cell, Meters height) {
        return isOver(floors, cell, height)
                && !floors.wallTop(cell.floor(), floors.height(cell)).atMost(height);
    }

    private static boolean isFilled(Floors floors, Cell column, Meters height) {
        for (int number = 0; number < floors.count(); number++) {
            Cell cell = column.on(number);
            Terrain terrain = floors.tile(cell).terrain();
            if (floors.get(number).hasSurface(cell)
                    && (terrain == Terrain.SOLID
                            ? reaches(floors, cell, height)
                            : terrain != Terrain.PIT
                                    && isOver(floors, cell, height)
                                    && !floors.height(cell).atMost(height))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the height is not beneath the cell's floor. Beside a hollow, the floor reaches down to that. */
    private static boolean isOver(Floors floors, Cell cell, Meters height) {
        Floor floor = floors.get(cell.floor());
        return floors.upward().getFirst() == cell.floor()
                || floor.underside(cell).atMost(height)
                || SIDES.stream()
                        .map(cell::step)
                        .anyMatch(next -> floors.contains(next)
                                && floor.hasSurface(next)
                                && floor.height(next).atMost(height));
    }
}

package highground.combat;

import highground.board.Layout;
import highground.geometry.Cell;
import highground.geometry.Segment;

/** Whether a figure stands next to a door (B14). */
public final class DoorReach {
    /** In cells from a cell's center: enough for a slanted door off the grid, and short of the second cell. */
    private static final double ARM = 1.25;

    private DoorReach() {}

    public static boolean reaches(Layout layout, Figure figure, Segment door) {
        return figure.block().cells().stream().map(Cell::center).anyMatch(hand -> {
            // Short of the hinges, so that the end of the wall beside the door is not in the way.
            Segment arm = new Segment(hand, door.at(Math.clamp(door.along(hand), 0.2, 0.8)));
            return door.distanceTo(hand) <= ARM
                    && layout.board().wallsNear(arm).stream()
                            .noneMatch(wall -> !wall.line().equals(door)
                                    && layout.stopsBlows(wall)
                                    && wall.line().touches(new Segment(hand, arm.at(0.9))));
        });
    }
}

package highground.combat.space;

import highground.board.Layout;
import highground.board.TokenPlacement;
import highground.combat.Arena;
import highground.combat.figure.Figure;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.stream.Stream;

/** Whether a figure stands next to a door (B14). */
public final class DoorReach {
    /** In cells from a cell's center: enough for a slanted door off the grid, and short of the second cell. */
    private static final double ARM = 1.25;

    private DoorReach() {}

    /** From the door's own floor, or from another that is level with it there. */
    public static boolean reaches(Arena arena, Figure figure, int floor, Segment door) {
        Meters sill = arena.floors()
                .height(arena.floors().block().nearest(door.at(0.5).cell().on(floor)));
        boolean level = figure.at().floor() == floor
                ? arena.altitude(figure).atMost(arena.rules().meleeHeight())
                : Math.abs(arena.height(figure).minus(sill).ticks())
                        <= arena.rules().step().ticks();
        return level && reaches(arena.floors().get(floor).layout(), figure, door);
    }

    public static boolean reaches(Layout layout, Figure figure, Segment door) {
        // A cell's center may lie in line with a slanted wall, while the token is drawn clear of it.
        return Stream.concat(
                        figure.block().cells().stream().map(layout.board()::middle),
                        Stream.of(new TokenPlacement(layout).spot(figure.block())))
                .anyMatch(hand -> door.distanceTo(hand) <= ARM && isFree(layout, hand, door));
    }

    private static boolean isFree(Layout layout, Point hand, Segment door) {
        // Short of the hinges, so that the end of the wall beside the door is not in the way.
        Segment arm = new Segment(hand, door.at(Math.clamp(door.along(hand), 0.2, 0.8)));
        Segment almost = new Segment(hand, arm.at(0.9));
        return layout.board().wallsNear(arm).stream()
                .noneMatch(wall -> !wall.line().equals(door)
                        && layout.stopsBlows(wall)
                        && wall.line().touches(almost));
    }
}

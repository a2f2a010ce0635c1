package highground.view.map;

import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * A move before the finger lifts.
 *
 * @param end the top left cell on which the token would land
 * @param route from the origin; empty when there is none, or the GM's hand lifts the token
 * @param meters "19.2 m"; empty without a route
 * @param gait "Run · 1 action"; may be empty
 * @param rank of the gait at the end, as in {@link Step}
 * @param refusal why a drop here would slide back, or empty
 * @param party present when the party moves together
 * @param way "Up to Gallery" where resting the finger would change floor; else empty
 * @param swings a line for each attack that the move would offer
 */
@RecordBuilder
public record DragView(
        String who,
        Cell end,
        Facing facing,
        List<Step> route,
        List<Cell> waypoints,
        String meters,
        String gait,
        int rank,
        Optional<Forecast> forecast,
        String refusal,
        Optional<Party> party,
        String way,
        List<String> swings)
        implements DragViewBuilder.With {
    public static final int TOO_FAR = 3;

    /** A token that is only held over a cell. */
    public static DragView of(String who, Cell end, Facing facing) {
        return new DragView(
                who,
                end,
                facing,
                List.of(),
                List.of(),
                "",
                "",
                0,
                Optional.empty(),
                "",
                Optional.empty(),
                "",
                List.of());
    }

    /**
     * Those who come along.
     *
     * @param whoStays "Bodo cannot follow.", or empty
     */
    public record Party(List<Follower> followers, String whoStays) {}

    /** Where one of them would stand. */
    public record Follower(String who, Cell place) {}

    /**
     * One cell of the route.
     *
     * @param rank the band in which this cell is reached: 0, 1, 2 or {@link #TOO_FAR}
     * @param bends where the way here turns round a wall
     */
    public record Step(Cell cell, int rank, List<Point> bends) {
        public Step(Cell cell, int rank) {
            this(cell, rank, List.of());
        }
    }
}

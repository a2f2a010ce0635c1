package highground.sight;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.board.Beam;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.TokenPlacement;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import java.util.List;

/** Remembers visible areas, since most eyes and lamps stand still from step to step, and every screen asks for the same ones. */
public final class VisibleAreas {
    private static final int MOST_CORNERS = 40_000;

    /** By the very list of walls, which an edit of the ground leaves as it is. */
    private static final Cache<List<Wall>, Cache<Viewpoint, Area>> KEPT = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumSize(2L * Floors.MOST)
            .build();

    /** With the rest of what the area depends on. */
    private record Viewpoint(Point eye, boolean isLamp, int cells, Block map, CellSet solid, Doors doors) {}

    /** What one eye sees, with the cells whose centers that holds. */
    public record Area(Point eye, Polygon shape, CellSet cells) {}

    private VisibleAreas() {}

    /** Where a lamp's light is drawn, within a square of so many cells each way. */
    public static Area of(Layout layout, Lamp lamp, int cells) {
        Board board = layout.board();
        Cell cell = board.block().nearest(new TokenPlacement(layout).cellAt(lamp.at()));
        Point eye = lamp.beam().isCone() && board.contains(lamp.at().cell()) ? lamp.at() : board.middle(cell);
        if (lamp.beam().equals(Beam.ALL_ROUND)) {
            return of(layout, eye, true, cells);
        }
        Polygon round = lamp.beam().throughWalls()
                ? Polygon.of(Block.square(cell, 1).grown(cells).within(board.block()))
                : of(layout, eye, true, cells).shape();
        Polygon shape = lamp.beam().isCone() ? VisibleArea.within(round, eye, lamp.beam()) : round;
        return new Area(eye, shape, shape.cells());
    }

    /** As {@link VisibleArea#from}. */
    public static Area of(Layout layout, Point eye, int cells) {
        return of(layout, eye, false, cells);
    }

    private static Area of(Layout layout, Point eye, boolean isLamp, int cells) {
        Board board = layout.board();
        Viewpoint viewpoint =
                new Viewpoint(eye, isLamp, cells, board.block(), board.summary().solid(), layout.doors());
        return KEPT.get(
                        board.walls(),
                        _ -> Caffeine.newBuilder()
                                .executor(Runnable::run)
                                .maximumWeight(MOST_CORNERS)
                                .weigher((Viewpoint _, Area area) ->
                                        20 + area.shape.corners().size())
                                .build())
                .get(viewpoint, _ -> {
                    Polygon shape =
                            isLamp ? VisibleArea.ofLight(layout, eye, cells) : VisibleArea.from(layout, eye, cells);
                    return new Area(eye, shape, shape.cells());
                });
    }
}

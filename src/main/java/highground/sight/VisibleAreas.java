package highground.sight;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Layout;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;

/** Remembers visible areas, since most eyes and lamps stand still from step to step, and every screen asks for the same ones. */
public final class VisibleAreas {
    private static final int MOST_CORNERS = 40_000;

    /** By the board's walls and its solid cells, which most steps leave as they are. */
    private static final Cache<Board, Cache<Viewpoint, Area>> KEPT =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().maximumSize(2L * Floors.MOST).build();

    private record Viewpoint(Doors doors, Point eye, int cells) {}

    /** @param cells those whose centers it holds */
    public record Area(Polygon shape, CellSet cells) {}

    private VisibleAreas() {}

    /** As {@link VisibleArea#from}. */
    public static Area of(Layout layout, Point eye, int cells) {
        return KEPT.get(layout.board(), _ -> Caffeine.newBuilder()
                        .executor(Runnable::run)
                        .maximumWeight(MOST_CORNERS)
                        .weigher((Viewpoint _, Area area) -> area.shape.corners().size())
                        .build())
                .get(new Viewpoint(layout.doors(), eye, cells), _ -> {
                    Polygon shape = VisibleArea.from(layout, eye, cells);
                    return new Area(shape, shape.cells());
                });
    }
}

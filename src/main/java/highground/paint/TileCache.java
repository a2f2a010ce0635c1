package highground.paint;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.pictures.PixelFiles;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ground in square tiles, for every screen and device. A tile is painted again only when a cell on it has changed. */
public final class TileCache {
    public static final int SIDE = 256;
    public static final TileCache SHARED = new TileCache();

    private static final int MOST_BYTES = 28_000_000;
    private static final int USUAL_JPEG_BYTES = 16_000;
    private static final float JPEG_QUALITY = 0.84f;

    private final Cache<Place, Tile<?>> tiles = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MOST_BYTES)
            .weigher((Place place, Tile<?> _) -> place.kind == Kind.JPEG ? USUAL_JPEG_BYTES : 4 * SIDE * SIDE)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();

    /** By the later ground and then by the earlier, since all the tiles of a screen ask about the same two. */
    private final Cache<Ground, Cache<Ground, CellSet>> changes =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().maximumSize(16).build();

    private final LongAdder painted = new LongAdder();

    private enum Kind {
        /** The GM's, before the tint of the fog. */
        SURFACE,
        PIXELS,
        JPEG
    }

    private record Place(Kind kind, boolean forGm, int floor, Patch patch) {}

    /** Whoever asks for its content first paints it, and the others wait. Nobody changes the array. */
    public static final class Tile<T> {
        private final Patch patch;
        private volatile Ground ground;
        private final Function<Ground, T> painter;
        private volatile @Nullable T content;

        private Tile(Ground ground, Patch patch, Function<Ground, T> painter) {
            this.ground = ground;
            this.patch = patch;
            this.painter = painter;
        }

        public boolean isPainted() {
            return content != null;
        }

        public synchronized T content() {
            T known = content;
            if (known == null) {
                known = painter.apply(ground);
                content = known;
            }
            return known;
        }
    }

    private TileCache() {}

    /** The tile in that column and row of tiles. */
    public static Patch patch(double cellPixels, Cell place) {
        return new Patch(cellPixels, place.x() * SIDE, place.y() * SIDE, SIDE, SIDE);
    }

    /** The columns and rows of the tiles between two points of the map. */
    public static Block places(double cellPixels, Point from, Point to) {
        double tiles = cellPixels / SIDE;
        return Block.spanning(new Point(from.x() * tiles, from.y() * tiles).cell(), new Point(to.x() * tiles, to.y() * tiles).cell());
    }

    public static Block places(double cellPixels, Block cells) {
        return places(cellPixels, new Point(cells.x(), cells.y()), new Point(cells.right(), cells.bottom()));
    }

    public Tile<int[]> pixels(Ground ground, Patch patch) {
        return tile(Kind.PIXELS, ground, patch, now -> paint(now, patch));
    }

    public Tile<byte[]> jpeg(Ground ground, Patch patch) {
        return tile(Kind.JPEG, ground, patch, now -> PixelFiles.jpeg(new highground.pictures.Pixels(SIDE, SIDE, paint(now, patch)), JPEG_QUALITY));
    }

    private int[] paint(Ground ground, Patch patch) {
        painted.increment();
        return ground.paint(patch, bare -> tile(Kind.SURFACE, bare, patch, now -> now.surface(patch)).content().clone());
    }

    /** How many tiles have ever been painted. */
    public long paintedCount() {
        return painted.sum();
    }

    @SuppressWarnings("unchecked") // A place's kind fixes the type of its content.
    private <T> Tile<T> tile(Kind kind, Ground ground, Patch patch, Function<Ground, T> painter) {
        return (Tile<T>) tiles.asMap()
                .compute(
                        new Place(kind, ground.scenery().forGm(), ground.floor(), patch),
                        (_, old) -> old != null && stillHolds(old, ground) ? old : new Tile<>(ground, patch, painter));
    }

    /** Whether the tile is just as that ground would paint it. If so, it lets go of the older one. */
    public boolean stillHolds(Tile<?> tile, Ground now) {
        Ground from = tile.ground;
        boolean holds = now.mayFollow(from)
                && !changes.get(now, _ -> Caffeine.newBuilder().executor(Runnable::run).weakKeys().build())
                        .get(from, now::changesSince)
                        .meets(tile.patch.cellsAndMargin());
        if (holds) {
            tile.ground = now;
        }
        return holds;
    }
}

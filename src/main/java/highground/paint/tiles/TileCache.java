package highground.paint.tiles;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.paint.PixelRect;
import highground.paint.ground.Ground;
import highground.pictures.PixelFiles;
import highground.pictures.Pixels;
import highground.pictures.RecentCache;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ground in square tiles, for every screen and device. Of a tile, only the part whose cells have changed is painted again. */
public final class TileCache {
    public static final int SIDE = 256;
    public static final TileCache SHARED = new TileCache();

    private static final int MOST_TILES = 32;
    private static final int MOST_JPEGS = 600;
    private static final float JPEG_QUALITY = 0.84f;

    private final RecentCache<Place, Tile<int[]>> pixels = new RecentCache<>(MOST_TILES, _ -> 1);
    private final RecentCache<Place, Tile<byte[]>> jpegs = new RecentCache<>(MOST_JPEGS, _ -> 1);

    /** By the later ground and then by the earlier, since all the tiles of a screen ask about the same two. */
    private final Cache<Ground, Cache<Ground, CellSet>> changes = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumSize(16)
            .build();

    private final LongAdder painted = new LongAdder();

    private record Place(boolean forGm, int floor, PixelRect patch) {}

    /** Whoever asks for its content first paints it, and the others wait. Nobody changes the array. */
    public static final class Tile<T> {
        private volatile Ground ground;
        private @Nullable Supplier<T> painter;
        private volatile @Nullable T content;

        private Tile(Ground ground, Supplier<T> painter) {
            this.ground = ground;
            this.painter = painter;
        }

        public boolean isPainted() {
            return content != null;
        }

        public synchronized T content() {
            if (painter != null) {
                content = painter.get();
                painter = null;
            }
            return Objects.requireNonNull(content);
        }
    }

    private TileCache() {}

    /** The tile in that column and row of tiles. */
    public static PixelRect patch(double cellPixels, Cell place) {
        return new PixelRect(cellPixels, place.x() * SIDE, place.y() * SIDE, SIDE, SIDE);
    }

    /** The columns and rows of the tiles between two points of the map. */
    public static Block places(double cellPixels, Point from, Point to) {
        double tiles = cellPixels / SIDE;
        return Block.spanning(
                new Point(from.x() * tiles, from.y() * tiles).cell(), new Point(to.x() * tiles, to.y() * tiles).cell());
    }

    public static Block places(double cellPixels, Block cells) {
        return places(cellPixels, new Point(cells.x(), cells.y()), new Point(cells.right(), cells.bottom()));
    }

    /** A patch's pixels. {@code held} is the caller's own earlier tile for it, which the cache may have dropped. */
    public Tile<int[]> pixels(Ground ground, PixelRect patch, Optional<Tile<int[]>> held) {
        Place place = new Place(ground.scenery().forGm(), ground.floor(), patch);
        Optional<Tile<int[]>> old = held.or(() -> pixels.find(place));
        Optional<Block> changed = old.flatMap(tile -> changed(tile, ground, patch));
        if (changed.filter(Block::isEmpty).isPresent()) {
            return old.orElseThrow();
        }
        Optional<int[]> base =
                old.filter(tile -> changed.isPresent() && tile.isPainted()).map(Tile::content);
        Tile<int[]> tile = new Tile<>(ground, () -> {
            painted.increment();
            return base.map(earlier -> repainted(earlier, ground, patch, patch.around(changed.orElseThrow())))
                    .orElseGet(() -> ground.paint(patch));
        });
        pixels.put(place, tile);
        return tile;
    }

    private static int[] repainted(int[] earlier, Ground ground, PixelRect patch, PixelRect part) {
        int[] all = earlier.clone();
        if (part.width() > 0 && part.height() > 0) {
            int[] fresh = ground.paint(part);
            for (int y = 0; y < part.height(); y++) {
                System.arraycopy(fresh, y * part.width(), all, patch.index(part.x(), part.y() + y), part.width());
            }
        }
        return all;
    }

    public Tile<byte[]> jpeg(Ground ground, PixelRect patch) {
        Predicate<Tile<byte[]>> holds =
                tile -> changed(tile, ground, patch).filter(Block::isEmpty).isPresent();
        Supplier<byte[]> painter = () -> PixelFiles.jpeg(
                new Pixels(SIDE, SIDE, pixels(ground, patch, Optional.empty()).content()), JPEG_QUALITY);
        return jpegs.update(
                        new Place(ground.scenery().forGm(), ground.floor(), patch),
                        old -> old.filter(holds).or(() -> Optional.of(new Tile<>(ground, painter))))
                .orElseThrow();
    }

    /** How many tiles have ever been painted, whole or in part. */
    public long paintedCount() {
        return painted.sum();
    }

    /** The tile's cells that the ground would paint otherwise; nothing if it is of another map. A tile that still holds lets go of its older ground. */
    private Optional<Block> changed(Tile<?> tile, Ground now, PixelRect patch) {
        Ground from = tile.ground;
        if (!now.mayFollow(from)) {
            return Optional.empty();
        }
        Block cells = changes.get(
                        now,
                        _ -> Caffeine.newBuilder()
                                .executor(Runnable::run)
                                .weakKeys()
                                .build())
                .get(from, now::changesSince)
                .within(patch.cellsAndMargin())
                .block();
        if (cells.isEmpty()) {
            tile.ground = now;
        }
        return Optional.of(cells);
    }
}

package highground.pictures;

import highground.pictures.decoding.Decoder;
import highground.pictures.decoding.PictureHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** One picture cut into square tiles, at full size and at each half of that, in a folder of its own. */
public final class Tiles {
    static final int SIDE = 512;

    private final Path folder;
    private final PictureHeader header;
    private final int levels;
    private final RecentCache<Path, Pixels> cache;

    /** The levels reach down to the preview, which serves from there on. */
    public Tiles(Path folder, PictureHeader header, int previewShrink, RecentCache<Path, Pixels> cache) {
        this.folder = folder;
        this.header = header;
        this.cache = cache;
        levels = Integer.SIZE - Integer.numberOfLeadingZeros(previewShrink - 1);
    }

    /** Tiles are lossless, since a JPEG would spread what is unexplored into the pixels round it. */
    private Path mark() {
        return folder.resolve("lossless");
    }

    private Path file(int level, int column, int row) {
        return folder.resolve(level + "-" + column + "-" + row);
    }

    public boolean areCut() {
        return levels == 0 || Files.exists(mark());
    }

    /** The mark is written last, so that a cut which was stopped or crashed is never taken for a whole one. */
    public void cut(Decoder decoder, BooleanSupplier cancelled, DoubleConsumer progress) throws IOException {
        Files.createDirectories(folder);
        Band full = new Band(0);
        decoder.read(1, SIDE, cancelled, rows -> {
            full.add(rows);
            progress.accept((double) full.written / header.height());
        });
        Files.write(mark(), new byte[0]);
    }

    /** The row of tiles that is being filled at one level. Each that is written is halved into the next level's. */
    private final class Band {
        private final int level;
        private final @Nullable Band smaller;
        private @Nullable Pixels waiting;
        private int written;

        Band(int level) {
            this.level = level;
            smaller = level + 1 < levels ? new Band(level + 1) : null;
        }

        void add(Pixels rows) throws IOException {
            Pixels band = waiting == null ? rows : waiting.above(rows);
            if (band.height() < SIDE && written + band.height() < height(level)) {
                waiting = band;
                return;
            }
            waiting = null;
            for (int left = 0; left < band.width(); left += SIDE) {
                PixelFiles.write(
                        band.columns(left, Math.min(SIDE, band.width() - left)),
                        file(level, left / SIDE, written / SIDE));
            }
            written += band.height();
            if (smaller != null) {
                smaller.add(band.halved());
            }
        }
    }

    private int width(int level) {
        return Math.ceilDiv(header.width(), 1 << level);
    }

    private int height(int level) {
        return Math.ceilDiv(header.height(), 1 << level);
    }

    /** The smallest level that is shrunk by no more than is allowed. */
    ScaledRows scale(double shrinkAllowed) {
        int level = Math.clamp(Math.getExponent(shrinkAllowed), 0, levels - 1);
        // The row of tiles in use is held here, so that a full cache cannot drop it between one line and the next.
        Map<Integer, Pixels> inUse = new HashMap<>();
        int[] rowInUse = {-1};
        return new ScaledRows(width(level), height(level), 1 << level, (left, y, into) -> {
            if (y / SIDE != rowInUse[0]) {
                rowInUse[0] = y / SIDE;
                inUse.clear();
            }
            for (int x = left; x < left + into.length; x += SIDE - x % SIDE) {
                Pixels tile = inUse.get(x / SIDE);
                if (tile == null) {
                    tile = tile(level, x / SIDE, y / SIDE);
                    inUse.put(x / SIDE, tile);
                }
                int count = Math.min(tile.width() - x % SIDE, left + into.length - x);
                System.arraycopy(tile.argb(), y % SIDE * tile.width() + x % SIDE, into, x - left, count);
            }
        });
    }

    private Pixels tile(int level, int column, int row) throws IOException {
        Path file = file(level, column, row);
        int width = Math.min(SIDE, width(level) - column * SIDE);
        int height = Math.min(SIDE, height(level) - row * SIDE);
        Optional<Pixels> tile = cache.update(file, known -> known.or(() -> PixelFiles.read(file, width, height)));
        if (tile.isEmpty()) {
            Files.deleteIfExists(mark());
            throw new NoSuchFileException(file.toString());
        }
        return tile.get();
    }
}

package highground.pictures;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.pictures.decoding.Decoder;
import highground.pictures.decoding.ExifMarker;
import highground.pictures.decoding.Orientation;
import highground.pictures.decoding.PictureFormat;
import highground.pictures.decoding.PictureHeader;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A stored picture, ready to be drawn at any scale. Drawing reads and decodes files, so it may take seconds. */
public final class Picture {
    /** The longest side of a preview. A picture no larger needs no tiles. */
    private static final int PREVIEW = 2_200;
    /** The most that is ever held in one piece, in pixels. */
    private static final int LARGEST_SAMPLE = 24_000_000;

    public static final long STRIP_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 4, 600_000_000);
    private static final Logger LOG = Logger.getLogger(Picture.class.getName());

    private final Path file;
    private final Path folder;
    private final RecentCache<Path, Pixels> cache;

    /** By shrink. Without tiles each is a decoding of the whole file, and too large for the cache. */
    private final Cache<Integer, Pixels> decoded =
            Caffeine.newBuilder().softValues().build();

    /** The preview and its halves. In the shared cache they would push out half of the tiles. */
    private final Cache<Path, Pixels> previews =
            Caffeine.newBuilder().softValues().build();

    private final TilingJob job;
    private @Nullable PictureHeader header;
    private @Nullable Decoder decoder;
    private @Nullable Orientation orientation;
    private @Nullable UnusablePicture unusable;
    private volatile @Nullable UnusablePicture undrawn;

    Picture(Path file, Path folder, RecentCache<Path, Pixels> cache, Executor worker) {
        this.file = file;
        this.folder = folder;
        this.cache = cache;
        job = new TilingJob(worker, this::cut);
    }

    public TilingJob job() {
        return job;
    }

    /** Makes the preview, so that a thumbnail which is drawn afterwards need not wait for it. */
    public void prepare() throws IOException {
        preview();
    }

    /** Waits for the tiles. If the disk has no room for them, the preview serves. */
    public void sharpen() throws IOException {
        prepare();
        job.finish();
    }

    /** As sharp as can be had now: from the tiles once they are cut, and until then from the preview. */
    public Pixels draw(PictureViewport viewport) throws IOException {
        Orientation turn = orientation();
        return turn.turned(sharpest(turn.turnedBack(viewport)));
    }

    /** The same pixels each time, whether or not there are tiles. */
    public Pixels drawWithoutTiles(PictureViewport viewport) throws IOException {
        try {
            Orientation turn = orientation();
            return turn.turned(fromFile(turn.turnedBack(viewport)));
        } catch (UnusablePicture failure) {
            undrawn = failure;
            throw failure;
        } catch (OutOfMemoryError full) {
            undrawn = Decoder.tooLarge(full);
            throw full;
        }
    }

    /** Why {@link #drawWithoutTiles} has failed, if it has. A map is then painted without its picture. */
    public Optional<UnusablePicture> whyUndrawn() {
        return Optional.ofNullable(undrawn);
    }

    /** All that follows, the preview and the tiles too, is of the pixels as they lie in the file. */
    private Pixels sharpest(PictureViewport viewport) throws IOException {
        PictureHeader size = header();
        double allowed = viewport.shrinkAllowed(size);
        if (allowed < previewShrink() && previewShrink() > 1 && tiles().areCut()) {
            try {
                return tiles().scale(allowed).drawn(size, viewport);
            } catch (NoSuchFileException lostTile) {
                job.restart();
            }
        }
        int shrink = previewShrink();
        while (2 * shrink <= allowed && shrink < size.longestSide()) {
            shrink *= 2;
        }
        return ScaledRows.of(shrunk(shrink), shrink).drawn(size, viewport);
    }

    /** The preview, or a half of it. They are kept, since every square of a map that is seen whole needs the same one. */
    private Pixels shrunk(int shrink) throws IOException {
        if (shrink == previewShrink()) {
            return preview();
        }
        Path name = folder.resolve("preview-" + shrink);
        Pixels known = previews.getIfPresent(name);
        return known != null ? known : kept(name, shrunk(shrink / 2).halved());
    }

    private Pixels kept(Path name, Pixels pixels) {
        previews.put(name, pixels);
        return pixels;
    }

    private Pixels fromFile(PictureViewport viewport) throws IOException {
        PictureHeader size = header();
        int shrink = shrinkOfAtLeast(Math.sqrt((double) size.width() * size.height() / LARGEST_SAMPLE));
        while (shrinkOfAtLeast(shrink + 1) <= Math.min(viewport.shrinkAllowed(size), previewShrink())) {
            shrink = shrinkOfAtLeast(shrink + 1);
        }
        return shrink == previewShrink() && shrink <= viewport.shrinkAllowed(size)
                ? sharpest(viewport)
                : ScaledRows.of(decoded(shrink), shrink).drawn(size, viewport);
    }

    private synchronized Pixels decoded(int shrink) throws IOException {
        Pixels pixels = shrink == previewShrink() ? preview() : decoded.getIfPresent(shrink);
        if (pixels == null) {
            pixels = sampled(shrink);
            decoded.put(shrink, pixels);
        }
        return pixels;
    }

    private synchronized PictureHeader header() throws IOException {
        if (header == null) {
            header = PictureHeader.read(file);
        }
        return header;
    }

    private synchronized Orientation orientation() throws IOException {
        if (orientation == null) {
            orientation = ExifMarker.orientation(file);
        }
        return orientation;
    }

    private Tiles tiles() throws IOException {
        return new Tiles(folder, header(), previewShrink(), cache);
    }

    private void cut(BooleanSupplier cancelled, DoubleConsumer progress) throws IOException {
        // The preview goes first: it is what the table waits for, and two decodings at once might not fit.
        preview();
        Decoder source = takeDecoder();
        if (!tiles().areCut()) {
            tiles().cut(source, cancelled, progress);
        }
    }

    /** The preview's serves for the tiles too, and is then let go with what it holds. */
    private synchronized Decoder takeDecoder() throws IOException {
        Decoder taken = decoder != null ? decoder : new Decoder(file, header(), STRIP_BYTES);
        decoder = null;
        return taken;
    }

    private int previewShrink() throws IOException {
        return shrinkOfAtLeast((double) header().longestSide() / PREVIEW);
    }

    /** A PNG or JPEG is sampled and then halved, which smooths it. A WebP cannot be sampled, only halved. */
    private int shrinkOfAtLeast(double least) throws IOException {
        int shrink = 1;
        while (shrink < least) {
            shrink = shrink == 1 || header().format() == PictureFormat.WEBP ? 2 * shrink : shrink + 2;
        }
        return shrink;
    }

    private int step(int shrink) throws IOException {
        return header().format() == PictureFormat.WEBP ? 1 : Math.max(1, shrink / 2);
    }

    private int length(int full, int shrink) throws IOException {
        return Math.ceilDiv(Decoder.sampled(full, step(shrink)), shrink / step(shrink));
    }

    /** Both screens ask at once, and the second waits for the first's. */
    private synchronized Pixels preview() throws IOException {
        Path kept = folder.resolve("preview");
        int shrink = previewShrink();
        int width = length(header().width(), shrink);
        int height = length(header().height(), shrink);
        Optional<Pixels> known = Optional.ofNullable(previews.getIfPresent(kept))
                .or(() -> PixelFiles.read(kept, width, height).map(read -> kept(kept, read)));
        if (known.isPresent()) {
            return known.get();
        }
        if (unusable != null) {
            throw unusable;
        }
        try {
            Pixels preview = sampled(shrink);
            if (shrink > 1 || header().format() == PictureFormat.WEBP) {
                save(preview, kept);
            }
            return kept(kept, preview);
        } catch (UnusablePicture failure) {
            unusable = failure;
            throw failure;
        }
    }

    private void save(Pixels preview, Path kept) {
        try {
            Files.createDirectories(folder);
            PixelFiles.write(preview, kept);
        } catch (IOException unwritable) {
            LOG.log(Level.FINE, "The preview will be made again next time.", unwritable);
        }
    }

    private Pixels sampled(int shrink) throws IOException {
        int step = step(shrink);
        int width = length(header().width(), shrink);
        int height = length(header().height(), shrink);
        IntBuffer all = IntBuffer.allocate(width * height);
        Decoder source = takeDecoder();
        decoder = source;
        source.read(step, 128, () -> false, rows -> {
            Pixels small = rows;
            for (int done = step; done < shrink; done *= 2) {
                small = small.halved();
            }
            all.put(small.argb());
        });
        return new Pixels(width, height, all.array());
    }
}

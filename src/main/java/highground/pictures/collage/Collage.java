package highground.pictures.collage;

import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.pictures.Progress;
import highground.pictures.RecentCache;
import highground.pictures.UnusablePicture;
import highground.pictures.decoding.Decoder;
import highground.pictures.decoding.Exif;
import highground.pictures.decoding.Orientation;
import highground.pictures.decoding.PictureFormat;
import highground.pictures.decoding.PictureHeader;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pictures laid over one another to make one. They are decoded one at a time and a strip at a time onto a canvas on the
 * disk, so the memory that it takes grows neither with their number nor with the result.
 */
public final class Collage {
    /** Even if it cannot be packed at all, the result stays within the limit on a picture's file. */
    private static final double MOST_PIXELS = 100e6;
    /** Over all layers. This bounds the time that a deep pile of large ones takes. */
    private static final double MOST_PAINTED = 600e6;
    /** A layer with this share of the area is the map itself, and not a thing on it. */
    private static final double LARGE_SHARE = 0.2;

    private static final long STRIP_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 5, 400_000_000);
    private static final long CACHE_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 10, 64_000_000);
    private static final int ROWS_AT_ONCE = 128;
    /** Of a picture up to this size, every pixel counts however small it is drawn. */
    private static final int SMOOTHED = 4_000_000;

    private final Rectangle2D area;
    private final int ground;
    private final List<Layer> layers;

    /**
     * The finished picture.
     *
     * @param reduced whether it has fewer pixels than its layers deserve
     * @param undecoded the files that could not be drawn, each with its {@link UnusablePicture#reason}
     */
    public record Made(PictureStore.Stored picture, boolean reduced, Map<Path, String> undecoded) {}

    /**
     * Its size is in the units of the layers' places, of which one is about a pixel.
     *
     * @param ground the color where no layer covers it
     * @param layers from the bottom up; at least one
     */
    public Collage(double width, double height, int ground, List<Layer> layers) {
        area = new Rectangle2D.Double(0, 0, width, height);
        this.ground = ground;
        this.layers = List.copyOf(layers);
    }

    public Made keepIn(PictureStore store) throws IOException {
        if (layers.size() == 1 && layers.getFirst().simplyFills(area)) {
            return new Made(store.take(layers.getFirst().file()), false, Map.of());
        }
        return paintedInto(store);
    }

    /** As {@link #keepIn}, but even a single picture is laid on the ground. */
    public Made paintedInto(PictureStore store) throws IOException {
        Progress progress = Progress.current();
        double scale = Math.min(pixelsPerUnit(), affordable());
        int width = (int) Math.max(1, Math.round(area.getWidth() * scale));
        int height = (int) Math.max(1, Math.round(area.getHeight() * scale));
        Map<Path, String> undecoded = new LinkedHashMap<>();
        Path result = store.temporary();
        try {
            try (DiskCanvas canvas = new DiskCanvas(store.temporary(), width, height, ground)) {
                RecentCache<Path, Pixels> recent = RecentCache.ofPixels(CACHE_BYTES);
                int done = 0;
                for (Layer layer : layers) {
                    progress.report("Joining the tiles", done++, layers.size() + 1L);
                    try {
                        if (!undecoded.containsKey(layer.file())) {
                            paint(layer, canvas, recent);
                        }
                    } catch (UnusablePicture unusable) {
                        undecoded.put(layer.file(), unusable.reason());
                    }
                }
                progress.report("Joining the tiles", done, done + 1L);
                PngRows.write(width, height, canvas::read, result);
            }
            return new Made(store.take(result), scale < 0.99 * pixelsPerUnit(), undecoded);
        } finally {
            Files.deleteIfExists(result);
        }
    }

    /** Pixels to a unit. One finely drawn barrel is no reason to blow the whole map up. */
    private double pixelsPerUnit() {
        return layers.stream()
                .mapToDouble(layer -> layer.areaWithin(area) >= LARGE_SHARE * area.getWidth() * area.getHeight()
                        ? layer.sharpness()
                        : Math.min(1, layer.sharpness()))
                .max()
                .orElse(1);
    }

    private double affordable() {
        double painted =
                layers.stream().mapToDouble(layer -> layer.areaWithin(area)).sum();
        return Math.min(
                PictureHeader.MAX_SIDE / Math.max(area.getWidth(), area.getHeight()),
                Math.sqrt(Math.min(MOST_PIXELS / (area.getWidth() * area.getHeight()), MOST_PAINTED / painted)));
    }

    private void paint(Layer layer, DiskCanvas canvas, RecentCache<Path, Pixels> recent) throws IOException {
        Orientation turn = Exif.orientation(layer.file());
        // Turned once more, the size is again that of the stored pixels.
        PictureHeader header = turn.turned(layer.header());
        double scale = canvas.width() / area.getWidth();
        int shrink = Integer.highestOneBit((int) Math.clamp(layer.sharpness() / scale, 1, ROWS_AT_ONCE));
        // Halving smooths, and sampling is quick, so a large picture gets some of each. A WebP can only be halved.
        boolean sampled = header.format() != PictureFormat.WEBP && (long) header.width() * header.height() > SMOOTHED;
        int step = sampled ? Math.max(1, shrink / 4) : 1;
        int width = Math.ceilDiv(Decoder.sampled(header.width(), step), shrink / step);
        int height = Math.ceilDiv(Decoder.sampled(header.height(), step), shrink / step);

        AffineTransform place = AffineTransform.getScaleInstance(scale, canvas.height() / area.getHeight());
        place.concatenate(layer.place());
        place.concatenate(turn.ofSquare());
        LayerPainter painter = new LayerPainter(
                canvas, layer, place, (double) header.width() / shrink, (double) header.height() / shrink, height);

        // The same tree or flagstone is often laid hundreds of times.
        Path key = layer.file().resolve(String.valueOf(shrink));
        Optional<Pixels> known = recent.find(key);
        if (known.isPresent()) {
            painter.add(known.get());
            return;
        }
        boolean small = 4L * width * height <= CACHE_BYTES * 0.75;
        IntBuffer whole = IntBuffer.allocate(small ? width * height : 0);
        new Decoder(layer.file(), header, STRIP_BYTES)
                .read(step, ROWS_AT_ONCE, Progress.current()::isCancelled, rows -> {
                    Pixels shrunk = rows;
                    for (int done = step; done < shrink; done *= 2) {
                        shrunk = shrunk.halved();
                    }
                    painter.add(shrunk);
                    if (small) {
                        whole.put(shrunk.argb());
                    }
                });
        if (small) {
            recent.put(key, new Pixels(width, height, whole.array()));
        }
    }
}

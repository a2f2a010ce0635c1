package highground.web;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.paint.Art;
import highground.paint.Landscape;
import highground.paint.Landscapes;
import highground.paint.Patch;
import highground.pictures.Cutting;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.view.FloorView;
import highground.view.MapView;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;

/** Paints the ground in squares, with the fog already in them. Devices that see the same ground share the work. */
final class Squares implements AutoCloseable {
    static final int SIDE = 256;

    /** Pixels to a cell. A device takes the next above what it needs. */
    static final List<Integer> SCALES = List.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192);

    private static final int MOST_KEPT = 1000;
    private static final int MOST_ASKED = 300;

    /** A quarter of a megabyte each. */
    private static final int MOST_GROUNDS = 100;

    private final PictureStore pictures;
    private final Runnable sharpened;
    private final Set<Picture> watched = ConcurrentHashMap.newKeySet();
    private final SequencedMap<Place, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final SequencedMap<Place, Ground> grounds = new LinkedHashMap<>(16, 0.75f, true);

    /** Not the requests' own threads: those are virtual, and one that paints would keep a move from being sent. */
    private final ExecutorService painters = Executors.newFixedThreadPool(
            Math.max(1, Runtime.getRuntime().availableProcessors() - 1),
            Thread.ofPlatform()
                    .daemon()
                    .name("Squares")
                    .priority(Thread.MIN_PRIORITY)
                    .factory());

    /** @param tag depends on the pixels alone */
    record Square(String tag, byte[] jpeg) {}

    private record Place(boolean forGm, int floor, Patch patch) {}

    private record Kept(Landscape from, Future<Square> square) {}

    /** A square without its fog, which spares most of the painting after a move. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Ground(Landscape from, int[] pixels) {}

    /** @param sharpened hears when a picture's tiles are ready */
    Squares(PictureStore pictures, Runnable sharpened) {
        this.pictures = pictures;
        this.sharpened = sharpened;
        pictures.makeRoomForDevices();
    }

    Landscape landscape(MapView view) {
        return new Landscapes(
                        false,
                        this::art,
                        layer -> layer.layout().board().backdrop().isPresent()
                                && art(layer).isEmpty())
                .of(view);
    }

    private Optional<Art> art(FloorView.Lower layer) {
        return layer.layout()
                .board()
                .backdrop()
                .flatMap(place -> pictures.picture(place.picture()).map(picture -> {
                    if (watched.add(picture)) {
                        picture.cutting().whenDone(sharpened);
                        picture.cutting().start();
                    }
                    return new Art(
                            picture,
                            place,
                            picture.cutting().status().stage() == Cutting.Stage.DONE
                                    ? Art.Source.TILES
                                    : Art.Source.PREVIEW);
                }));
    }

    /** Row by row. The block counts squares, not cells. */
    List<Square> of(Landscape landscape, int scale, Block block) {
        Block extent = landscape.extent();
        Block all =
                Block.spanning(corner(extent.x(), extent.y(), scale), corner(extent.right(), extent.bottom(), scale));
        if (!SCALES.contains(scale)
                || block.isEmpty()
                || (long) block.columns() * block.rows() > MOST_ASKED
                || !all.contains(block.x(), block.y())
                || !all.contains(block)) {
            throw Denial.notFound();
        }
        IdentityHashMap<Landscape, List<Block>> changes = new IdentityHashMap<>();
        List<Future<Square>> squares = block.cells().stream()
                .map(at -> task(landscape, new Patch(scale, at.x() * SIDE, at.y() * SIDE, SIDE, SIDE), changes))
                .toList();

        return squares.stream().map(Squares::result).toList();
    }

    private static Cell corner(int x, int y, int scale) {
        return new Cell(Math.floorDiv(x * scale, SIDE), Math.floorDiv(y * scale, SIDE));
    }

    private synchronized Future<Square> task(
            Landscape now, Patch patch, IdentityHashMap<Landscape, List<Block>> changes) {
        Place place = new Place(now.scenery().forGm(), now.floor(), patch);
        Kept old = kept.get(place);
        Predicate<Landscape> sameGround = earlier -> now.mayFollow(earlier)
                && changes.computeIfAbsent(earlier, now::changesFrom).stream().noneMatch(patch.cells()::overlaps);
        Future<Square> square;
        if (old != null
                && old.square.state() != Future.State.FAILED
                && sameGround.test(old.from)
                && now.fogsLike(old.from, patch)) {
            square = old.square;
        } else {
            Ground ground = grounds.remove(place);
            Map<Patch, int[]> painted =
                    ground != null && sameGround.test(ground.from) && now.isLitLike(ground.from, patch)
                            ? Map.of(patch, ground.pixels)
                            : Map.of();
            square = painters.submit(() -> paint(now, place, painted));
        }
        kept.put(place, new Kept(now, square));
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return square;
    }

    private synchronized void keep(Place place, Ground ground) {
        grounds.put(place, ground);
        if (grounds.size() > MOST_GROUNDS) {
            grounds.pollFirstEntry();
        }
    }

    private Square paint(Landscape landscape, Place place, Map<Patch, int[]> ground) {
        Landscape.Painted painted = Objects.requireNonNull(
                landscape.paint(List.of(place.patch), ground).get(place.patch));
        painted.ground().ifPresent(pixels -> keep(place, new Ground(landscape, pixels)));
        byte[] jpeg = Encoded.jpeg(new Pixels(SIDE, SIDE, painted.pixels()));
        return new Square(UUID.nameUUIDFromBytes(jpeg).toString().substring(24), jpeg);
    }

    private static Square result(Future<Square> square) {
        try {
            return square.get();
        } catch (ExecutionException failed) {
            throw new IllegalStateException("A square could not be painted", failed.getCause());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Denial.notFound();
        }
    }

    @Override
    public void close() {
        painters.shutdown();
    }
}

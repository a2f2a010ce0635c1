package highground.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.board.Floors;
import highground.geometry.Cell;
import highground.paint.fog.Shade;
import highground.paint.fog.ShadeBuilder;
import highground.paint.ground.Ground;
import highground.paint.ground.MapPicture;
import highground.paint.tiles.TileCache;
import highground.paint.tiles.Underlay;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.pictures.TilingJob;
import highground.session.TableThread;
import highground.view.map.FloorView;
import highground.view.map.MapView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;

/** Serves the ground's tiles to devices. */
final class TileServer implements AutoCloseable {
    /** Pixels to a cell. Powers of two, so that most devices want the same tiles. */
    static final List<Integer> SCALES = List.of(1, 2, 4, 8, 16, 32, 64, 128);

    private final PictureStore pictures;
    private final Runnable sharpened;
    private final Set<Picture> watched = ConcurrentHashMap.newKeySet();

    /** By viewer and floors, since all the players' devices want the same one at once. */
    private final Cache<List<Object>, Shade> shades = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(Floors.MOST)
            .build();

    /** Not the requests' own threads: those are virtual, and one that paints would keep a move from being sent. */
    private final ExecutorService painters = Executors.newFixedThreadPool(
            Math.max(2, Runtime.getRuntime().availableProcessors()),
            Thread.ofPlatform()
                    .daemon()
                    .name("Squares")
                    .priority(Thread.MIN_PRIORITY)
                    .factory());

    /** @param sharpened hears when a picture's tiles are ready */
    TileServer(PictureStore pictures, Runnable sharpened) {
        this.pictures = pictures;
        this.sharpened = sharpened;
    }

    Underlay landscape(MapView view) {
        return new Underlay(
                Ground.of(
                        view,
                        false,
                        this::art,
                        layer -> layer.layout().board().backdrop().isPresent()
                                && art(layer).isEmpty()),
                shades.get(List.of(view.viewer(), view.layers()), _ -> ShadeBuilder.of(view, false)));
    }

    private Optional<MapPicture> art(FloorView.Lower layer) {
        return layer.layout()
                .board()
                .backdrop()
                .flatMap(place -> pictures.picture(place.picture()).map(picture -> {
                    if (watched.add(picture)) {
                        picture.job().whenDone(sharpened);
                        picture.job().start();
                    }
                    return new MapPicture(
                            picture,
                            place,
                            picture.job().status().stage() == TilingJob.Stage.DONE
                                    ? MapPicture.Source.TILES
                                    : MapPicture.Source.PREVIEW);
                }));
    }

    /**
     * Nothing for a tile that is wholly unexplored.
     *
     * @param turn the device's own lock. It has one tile painted at a time, so it cannot keep the others waiting.
     */
    Optional<byte[]> jpeg(Underlay underlay, int scale, Cell place, Lock turn) {
        if (!SCALES.contains(scale)
                || !TileCache.places(scale, underlay.ground().extent()).contains(place)) {
            throw HttpError.notFound();
        }
        return Optional.of(TileCache.patch(scale, place))
                .filter(underlay::hasGround)
                .map(patch -> TileCache.SHARED.jpeg(underlay.ground(), patch))
                .map(tile -> tile.isPainted() ? tile.content() : painted(tile, turn));
    }

    private byte[] painted(TileCache.Tile<byte[]> tile, Lock turn) {
        turn.lock();
        try {
            return TableThread.ask(painters, tile::content);
        } finally {
            turn.unlock();
        }
    }

    @Override
    public void close() {
        painters.shutdown();
    }
}

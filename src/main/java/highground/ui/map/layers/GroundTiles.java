package highground.ui.map.layers;

import highground.geometry.Block;
import highground.paint.PixelRect;
import highground.paint.fog.Shade;
import highground.paint.fog.ShadePainter;
import highground.paint.tiles.TileCache;
import highground.paint.tiles.Underlay;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.Outlines;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Affine;

/** The shaded tiles that are on the screen, all of one scale. */
final class GroundTiles {
    private static final int SIDE = TileCache.SIDE;

    private static final int[] UNEXPLORED =
            IntStream.generate(() -> 0xff000000).limit(SIDE * SIDE).toArray();

    private final Deque<ReusedImage> spare = new ArrayDeque<>();
    private final Group sheet = Outlines.sheet();
    private final Affine camera = new Affine();
    private final Map<PixelRect, Mounted> mounted = new HashMap<>();
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private double scale = 1;

    /**
     * What a square shows. It holds on to its tile, so that a full cache never costs it a repaint.
     *
     * @param shade the part that lies on it
     */
    private record Look(Underlay landscape, Optional<TileCache.Tile<int[]>> tile, Shade shade, int fingerprint) {}

    private record Mounted(Look look, ReusedImage image) {}

    /** @param pixels absent where the square stays as it is */
    record Update(PixelRect patch, Look look, Optional<int[]> pixels) {}

    GroundTiles() {
        sheet.getTransforms().add(camera);
    }

    Node node() {
        return sheet;
    }

    boolean isEmpty() {
        return mounted.isEmpty();
    }

    boolean has(PixelRect patch) {
        return mounted.containsKey(patch);
    }

    @SuppressWarnings("ReferenceEquality") // A landscape is replaced only by one that differs.
    boolean shows(PixelRect patch, Underlay underlay) {
        Mounted square = mounted.get(patch);
        return square != null && square.look.landscape == underlay;
    }

    /** The work of bringing these squares up to date, which any thread may do. */
    Supplier<List<Update>> updates(Underlay next, List<PixelRect> patches) {
        Map<PixelRect, Mounted> before = Map.copyOf(mounted);
        return () -> patches.parallelStream()
                .map(patch -> update(
                        next, patch, Optional.ofNullable(before.get(patch)).map(Mounted::look)))
                .toList();
    }

    private static Update update(Underlay next, PixelRect patch, Optional<Look> old) {
        Optional<TileCache.Tile<int[]>> tile = !next.hasGround(patch)
                ? Optional.empty()
                : Optional.of(TileCache.SHARED.pixels(next.ground(), patch, old.flatMap(Look::tile)));
        Shade shade = next.shadeOn(patch);
        Optional<Look> sameGround = old.filter(look -> look.tile.equals(tile));
        if (sameGround.filter(look -> look.shade.equals(shade)).isPresent()) {
            return new Update(patch, new Look(next, tile, shade, sameGround.get().fingerprint), Optional.empty());
        }
        ShadePainter painter = new ShadePainter(shade, patch);
        Look look = new Look(next, tile, shade, painter.fingerprint());
        return new Update(
                patch,
                look,
                sameGround.filter(was -> was.fingerprint == look.fingerprint).isPresent()
                        ? Optional.empty()
                        : Optional.of(
                                painter.over(tile.map(TileCache.Tile::content).orElse(UNEXPLORED))));
    }

    void mount(List<Update> updates) {
        if (updates.isEmpty()) {
            return;
        }
        scale = updates.getFirst().patch.cellPixels();
        keepOnly(patch -> patch.cellPixels() == scale);
        for (Update update : updates) {
            Mounted old = mounted.get(update.patch);
            if (old != null || update.pixels.isPresent()) {
                ReusedImage image = old != null ? old.image : placed(update.patch);
                update.pixels.ifPresent(image::write);
                mounted.put(update.patch, new Mounted(update.look, image));
            }
        }
        look(viewport);
    }

    private ReusedImage placed(PixelRect patch) {
        if (spare.isEmpty()) {
            spare.push(new ReusedImage(SIDE));
            sheet.getChildren().add(spare.getFirst().view());
        }
        ReusedImage image = spare.pop();
        image.view().setX(patch.x());
        image.view().setY(patch.y());
        image.view().setVisible(true);
        return image;
    }

    /** The nodes of the others stay in the scene, where a new one would cost a pass of the style sheet. */
    void keepOnly(Predicate<PixelRect> wanted) {
        mounted.entrySet().removeIf(square -> {
            boolean gone = !wanted.test(square.getKey());
            if (gone) {
                square.getValue().image.view().setVisible(false);
                spare.push(square.getValue().image);
            }
            return gone;
        });
    }

    void clear() {
        keepOnly(_ -> false);
    }

    void look(Viewport next) {
        viewport = next;
        double stretch = next.cellPixels() / scale;
        camera.setToTransform(stretch, 0, next.left(), 0, stretch, next.top());
        // Stretched squares meet between pixels, and would show their seams unless they overlapped.
        double overlap = next.cellPixels() * next.outputScale() == scale ? 0 : 1 / stretch;
        for (Mounted square : mounted.values()) {
            square.image.view().setFitWidth(SIDE + overlap);
            square.image.view().setFitHeight(SIDE + overlap);
        }
    }

    /** The part of the map that they span, in cells. */
    Rectangle2D span() {
        Block all = mounted.keySet().stream()
                .map(patch -> new Block(patch.x(), patch.y(), SIDE, SIDE))
                .reduce(Block.EMPTY, Block::union);
        return new Rectangle2D(all.x() / scale, all.y() / scale, all.columns() / scale, all.rows() / scale);
    }
}

package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.ui.map.ground.Landscape;
import highground.ui.map.ground.Patch;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.transform.Affine;

/** The painted squares that are on the screen, all of one scale, and which of them have gone stale. */
final class GroundSquares {
    private final Group sheet = Outlines.sheet();
    private final Affine camera = new Affine();
    private final Map<Patch, Mounted> mounted = new HashMap<>();
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private double scale = 1;

    private static final class Mounted {
        final Patch patch;
        final ImageView view = new ImageView();
        Landscape.Square square;
        boolean staleGround;
        boolean staleFog;

        Mounted(Patch patch, Landscape.Square square) {
            this.patch = patch;
            this.square = square;
            view.setX(patch.x());
            view.setY(patch.y());
            show(square);
        }

        void show(Landscape.Square next) {
            square = next;
            view.setImage(next.shown().map(pixels -> image(patch, pixels)).orElse(null));
        }

        /** Fog may lift a frame late, but what is covered again must go at once. */
        void follow(Landscape before, Landscape next, List<Block> changes, CellSet covered) {
            Block cells = patch.cells();
            staleGround |= changes.stream().anyMatch(cells::overlaps);
            if (!CellSet.where(cells.grown(1).within(covered.block()), covered::contains).isEmpty()) {
                show(next.fogged(patch, square));
                staleFog = square.bare().isEmpty();
            } else {
                staleFog = staleFog || !next.fogsLike(before, patch);
            }
        }
    }

    GroundSquares() {
        sheet.getTransforms().add(camera);
    }

    static Image image(Patch patch, int[] pixels) {
        return new WritableImage(new PixelBuffer<>(
                patch.width(), patch.height(), IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance()));
    }

    Node node() {
        return sheet;
    }

    boolean isEmpty() {
        return mounted.isEmpty();
    }

    boolean lacks(Patch patch) {
        Mounted square = mounted.get(patch);
        return square == null || square.staleGround || square.staleFog;
    }

    /** The pixels without fog of those patches whose ground has not changed. */
    Map<Patch, int[]> stillBare(List<Patch> patches) {
        Map<Patch, int[]> kept = new HashMap<>();
        for (Patch patch : patches) {
            Optional.ofNullable(mounted.get(patch))
                    .filter(square -> !square.staleGround)
                    .flatMap(square -> square.square.bare())
                    .ifPresent(bare -> kept.put(patch, bare));
        }
        return kept;
    }

    void follow(Landscape before, Landscape next) {
        follow(before, next, List.copyOf(mounted.values()));
    }

    private static void follow(Landscape before, Landscape next, List<Mounted> squares) {
        List<Block> changes = next.changesFrom(before);
        CellSet covered = next.coveredSince(before);
        squares.forEach(square -> square.follow(before, next, changes, covered));
    }

    /** The landscape may have changed while these were being painted. */
    void mount(Map<Patch, Landscape.Square> painted, Landscape paintedFrom, Landscape now) {
        List<Mounted> squares = painted.entrySet().stream()
                .map(entry -> new Mounted(entry.getKey(), entry.getValue()))
                .toList();
        if (squares.isEmpty()) {
            return;
        }
        if (squares.getFirst().patch.cellPixels() != scale) {
            clear();
            scale = squares.getFirst().patch.cellPixels();
        }
        keepOnly(patch -> !painted.containsKey(patch));
        follow(paintedFrom, now, squares);
        squares.forEach(square -> mounted.put(square.patch, square));
        sheet.getChildren().addAll(squares.stream().map(square -> square.view).toList());
        look(viewport);
    }

    void keepOnly(Predicate<Patch> wanted) {
        for (Mounted square : List.copyOf(mounted.values())) {
            if (!wanted.test(square.patch)) {
                mounted.remove(square.patch);
                sheet.getChildren().remove(square.view);
            }
        }
    }

    void clear() {
        mounted.clear();
        sheet.getChildren().clear();
    }

    void look(Viewport next) {
        viewport = next;
        double stretch = next.cellPixels() / scale;
        camera.setToTransform(stretch, 0, next.left(), 0, stretch, next.top());
        // Stretched squares meet between pixels, and would show their seams unless they overlapped.
        double overlap = next.cellPixels() * next.outputScale() == scale ? 0 : 1 / stretch;
        for (Mounted square : mounted.values()) {
            square.view.setFitWidth(square.patch.width() + overlap);
            square.view.setFitHeight(square.patch.height() + overlap);
        }
    }

    /** The part of the map that they span, in cells. */
    Rectangle2D span() {
        return mounted.keySet().stream()
                .reduce(Patch::union)
                .map(all -> new Rectangle2D(all.x() / scale, all.y() / scale, all.width() / scale, all.height() / scale))
                .orElse(Rectangle2D.EMPTY);
    }
}

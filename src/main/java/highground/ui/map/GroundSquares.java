package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.paint.Landscape;
import highground.paint.Patch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Affine;

/** The painted squares that are on the screen, all of one scale, and which of them have gone stale. */
final class GroundSquares {
    static final int SIDE = 256;

    private final Deque<SquareImage> spare = new ArrayDeque<>();
    private final Group sheet = Outlines.sheet();
    private final Affine camera = new Affine();
    private final Map<Patch, Mounted> mounted = new HashMap<>();
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private double scale = 1;

    private final class Mounted {
        final Patch patch;

        final SquareImage image;
        boolean stale;
        /** Under its fog, for as long as only that changes. */
        Optional<int[]> ground;

        Mounted(Patch patch, Landscape.Painted painted) {
            ground = painted.ground();
            this.patch = patch;
            image = spare.isEmpty() ? newImage() : spare.pop();
            image.write(painted.pixels());
            image.view().setX(patch.x());
            image.view().setY(patch.y());
            image.view().setVisible(true);
        }

        /** The node stays in the scene, where a new one would cost a pass of the style sheet. */
        void blank() {
            image.view().setVisible(false);
            spare.push(image);
        }

        /** Fog may lift a frame late, but what is covered again must go at once. */
        void follow(Landscape before, Landscape next, List<Block> changes, CellSet covered) {
            Block cells = patch.cells();
            boolean changed = changes.stream().anyMatch(cells::overlaps);
            stale = stale || changed || !next.fogsLike(before, patch);
            ground = ground.filter(_ -> !stale || (!changed && next.isLitLike(before, patch)));
            if (covered.meets(cells.grown(2))) {
                image.write(next.fogged(patch, image.read()));
                stale = true;
            }
        }
    }

    GroundSquares() {
        sheet.getTransforms().add(camera);
    }

    private SquareImage newImage() {
        SquareImage image = new SquareImage(SIDE);
        sheet.getChildren().add(image.view());
        return image;
    }

    Node node() {
        return sheet;
    }

    boolean isEmpty() {
        return mounted.isEmpty();
    }

    boolean lacks(Patch patch) {
        Mounted square = mounted.get(patch);
        return square == null || square.stale;
    }

    Map<Patch, int[]> grounds() {
        Map<Patch, int[]> grounds = new HashMap<>();
        mounted.forEach((patch, square) -> square.ground.ifPresent(pixels -> grounds.put(patch, pixels)));
        return grounds;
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
    void mount(Map<Patch, Landscape.Painted> painted, Landscape paintedFrom, Landscape now) {
        if (painted.isEmpty()) {
            return;
        }
        scale = painted.keySet().iterator().next().cellPixels();
        keepOnly(patch -> patch.cellPixels() == scale && !painted.containsKey(patch));
        List<Mounted> squares = painted.entrySet().stream()
                .map(entry -> new Mounted(entry.getKey(), entry.getValue()))
                .toList();
        if (!paintedFrom.equals(now)) {
            follow(paintedFrom, now, squares);
        }
        squares.forEach(square -> mounted.put(square.patch, square));

        look(viewport);
    }

    void keepOnly(Predicate<Patch> wanted) {
        for (Mounted square : List.copyOf(mounted.values())) {
            if (!wanted.test(square.patch)) {
                square.blank();
                mounted.remove(square.patch);
            }
        }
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
        return mounted.keySet().stream()
                .reduce(Patch::union)
                .map(all ->
                        new Rectangle2D(all.x() / scale, all.y() / scale, all.width() / scale, all.height() / scale))
                .orElse(Rectangle2D.EMPTY);
    }
}

package highground.paint;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import java.util.Arrays;
import java.util.List;

/**
 * Paints the fog over one view, a square between four cell centers at a time.
 *
 * @param inSight the explored cells that are not dimmed
 * @param objects the outlined objects that show
 */
public record FogPainter(
        Layout layout,
        CellSet explored,
        CellSet inSight,
        List<Polygon> objects,
        List<Polygon> objectsInSight,
        List<Point> eyes,
        boolean forGm) {
    private static final int GM_TINT = 0x96050616;
    private static final int DARK_GM_TINT = 0x50030310;
    private static final int SHADE = 0xff0b1020;

    /** The premultiplied ARGB over ground that is unexplored. */
    public int thickest() {
        return forGm ? (isDark() ? DARK_GM_TINT : GM_TINT) : mist().plain();
    }

    private boolean isDark() {
        return layout.board().lighting().light() == Light.DARK;
    }

    private Mist mist() {
        return new Mist(layout.board().block(), isDark());
    }

    /** Whether the other paints this patch just the same, provided that it is for the same viewer and map. */
    public boolean paintsLike(FogPainter other, Patch patch) {
        Block cells = patch.cells().grown(1);
        if (!on(patch, objects).equals(on(patch, other.objects))
                || !on(patch, objectsInSight).equals(on(patch, other.objectsInSight))) {
            return false;
        }
        boolean anyExplored = false;
        boolean anyInSight = false;
        boolean allInSight = true;
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (explored.contains(x, y) != other.explored.contains(x, y)
                        || inSight.contains(x, y) != other.inSight.contains(x, y)) {
                    return false;
                }
                anyExplored |= explored.contains(x, y);
                anyInSight |= inSight.contains(x, y);
                allInSight &= inSight.contains(x, y) || !layout.board().block().contains(x, y);
            }
        }
        if (anyInSight && !allInSight && castsShadows(patch) && !eyes.equals(other.eyes)) {
            return false;
        }
        if (forGm && !anyExplored) {
            return true;
        }
        List<Wall> walls = layout.board().wallsNear(cells);
        return walls.equals(other.layout.board().wallsNear(cells))
                && walls.stream().allMatch(wall -> layout.stopsSight(wall) == other.layout.stopsSight(wall))
                && (walls.stream().allMatch(Wall::isGridEdge)
                        || cells.cells().stream()
                                .allMatch(cell -> layout.board()
                                        .middle(cell)
                                        .equals(other.layout.board().middle(cell))));
    }

    /** Whether any of the patch may be out of the fog. */
    boolean uncovers(Patch patch) {
        return explored.meets(patch.cells().grown(2)) || !on(patch, objects).isEmpty();
    }

    private static List<Polygon> on(Patch patch, List<Polygon> shapes) {
        Block cells = patch.cells().grown(1);
        return shapes.stream()
                .filter(shape -> !shape.block().within(cells).isEmpty())
                .toList();
    }

    /** In cells. A picture is smoothed as it is scaled, which smears it by a pixel or two. */
    private double smear(Patch patch) {
        return (layout.board().backdrop().isPresent() ? 2 : 0.75) / patch.cellPixels();
    }

    /** The patch's pixels, row by row, as premultiplied ARGB. */
    public int[] paint(Patch patch) {
        int[] pixels = forGm ? new int[patch.width() * patch.height()] : mist().paint(patch);
        if (forGm) {
            Arrays.fill(pixels, thickest());
        }
        Block cells = patch.cells();
        Shadows shadows = Shadows.over(
                cells.grown(1), layout, castsShadows(patch) && inSight.meets(cells.grown(1)) ? eyes : List.of());
        Block corners = new Block(cells.x(), cells.y(), cells.columns() + 1, cells.rows() + 1)
                .within(explored.block().grown(1));
        for (int y = corners.y(); y < corners.bottom(); y++) {
            for (int x = corners.x(); x < corners.right(); x++) {
                paintSquare(x, y, shadows, patch, pixels);
            }
        }
        OutlinePainter.thin(pixels, patch, on(patch, objects), smear(patch), shade(0));
        OutlinePainter.thin(pixels, patch, on(patch, objectsInSight), smear(patch), shade(1));
        showWalls(patch, pixels);
        return pixels;
    }

    /** On smaller cells, nobody could tell a straight edge from a soft one. */
    private static boolean castsShadows(Patch patch) {
        return patch.cellPixels() >= 12;
    }

    private void paintSquare(int cornerX, int cornerY, Shadows shadows, Patch patch, int[] pixels) {
        Board board = layout.board();
        int known = Centers.among(cornerX, cornerY, explored::contains);
        // A picture may reach past the map's edge, so a pixel that lies partly outside stays covered.
        Patch square = patch.round(cornerX, cornerY, board.block());
        if (known == 0 || square.width() <= 0 || square.height() <= 0) {
            return;
        }
        int onMap = Centers.among(cornerX, cornerY, board.block()::contains);
        int seen = Centers.among(cornerX, cornerY, inSight::contains);
        if (known == onMap && (seen == 0 || seen == onMap)) {
            for (int y = square.y(); y < square.bottom(); y++) {
                int at = patch.index(square.x(), y);
                Arrays.fill(pixels, at, at + square.width(), shade(seen == 0 ? 0 : 1));
            }
            return;
        }
        FogSquare fog = new FogSquare(this, cornerX, cornerY, shadows, smear(patch));
        int shade = shadeColor();
        double depth = shadeDepth();
        new FogLattice(fog, patch.cellPixels())
                .paint(patch.wholeRound(cornerX, cornerY), square, (x, y, clearness, light) -> {
                    int at = patch.index(x, y);
                    pixels[at] = Pixels.mix(pixels[at], Pixels.mix(0, shade, depth * (1 - light)), clearness);
                });
    }

    /** Over explored ground. */
    private int shade(double light) {
        return Pixels.mix(0, shadeColor(), shadeDepth() * (1 - light));
    }

    private int shadeColor() {
        return forGm ? thickest() : SHADE;
    }

    /** Slight in the dark, which has dimmed the ground already. */
    private double shadeDepth() {
        return isDark() && !forGm ? 0.2 : 0.55;
    }

    /**
     * The players' fog ends at a wall's middle, and its far half is painted on the mist, so that no ground shows beside it.
     * The GM gets the doors as bright as they are in the open.
     */
    private void showWalls(Patch patch, int[] pixels) {
        List<Wall> walls = layout.board().wallsNear(patch.cells().grown(1)).stream()
                .filter(wall -> !forGm || wall.isDoor())
                .toList();
        int dimmed = forGm ? -1 : shade(0) >>> 24;
        if (walls.isEmpty() || Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 <= dimmed)) {
            return;
        }
        int[] painted = Pen.painted(patch, pen -> new WallPainter(pen, new Scenery(layout, forGm, false)).paint(walls));
        double brightness = isDark() ? 0.35 : 0.6;
        for (int i = 0; i < pixels.length; i++) {
            int thickness = pixels[i] >>> 24;
            if (painted[i] != 0 && thickness > dimmed) {
                pixels[i] = Pixels.over(
                        forGm
                                ? painted[i]
                                : Pixels.mix(
                                        0,
                                        Pixels.tinted(painted[i], brightness, brightness, brightness),
                                        (thickness - dimmed) / (255.0 - dimmed)),
                        pixels[i]);
            }
        }
    }
}

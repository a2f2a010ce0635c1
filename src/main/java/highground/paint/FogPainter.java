package highground.paint;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Polygon;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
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
        boolean forGm) {
    private static final int GM_TINT = 0x96050616;
    private static final double DIMMED = 0.52;

    /** The premultiplied ARGB over ground that is unexplored. */
    public int thickest() {
        return forGm ? GM_TINT : Pixels.BLACK;
    }

    /** Whether the other paints this patch just the same, provided that it is for the same viewer and map. */
    public boolean paintsLike(FogPainter other, Patch patch) {
        Block cells = patch.cells().grown(1);
        if (!on(patch, objects).equals(on(patch, other.objects))
                || !on(patch, objectsInSight).equals(on(patch, other.objectsInSight))) {
            return false;
        }
        boolean anyExplored = false;
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (explored.contains(x, y) != other.explored.contains(x, y)
                        || inSight.contains(x, y) != other.inSight.contains(x, y)) {
                    return false;
                }
                anyExplored |= explored.contains(x, y);
            }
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
        int[] pixels = new int[patch.width() * patch.height()];
        Arrays.fill(pixels, thickest());
        Block cells = patch.cells();
        Block corners = new Block(cells.x(), cells.y(), cells.columns() + 1, cells.rows() + 1)
                .within(explored.block().grown(1));
        for (int y = corners.y(); y < corners.bottom(); y++) {
            for (int x = corners.x(); x < corners.right(); x++) {
                paintSquare(new FogSquare(this, x, y), patch, pixels);
            }
        }
        OutlinePainter.thin(pixels, patch, on(patch, objects), smear(patch), color(1, 0));
        OutlinePainter.thin(pixels, patch, on(patch, objectsInSight), smear(patch), color(1, 1));
        if (!forGm) {
            showWalls(patch, pixels);
        }
        return pixels;
    }

    private void paintSquare(FogSquare square, Patch patch, int[] pixels) {
        if (square.isUnexplored()) {
            return;
        }
        double scale = patch.cellPixels();
        Board board = layout.board();
        // A picture may reach past the map's edge, so a pixel that lies partly outside stays covered.
        int left = Math.max(0, firstPixel(square.x(), scale) - patch.x());
        int top = Math.max(0, firstPixel(square.y(), scale) - patch.y());
        int right = Math.min(
                patch.width(),
                Math.min(firstPixel(square.x() + 1, scale), (int) (board.columns() * scale)) - patch.x());
        int bottom = Math.min(
                patch.height(), Math.min(firstPixel(square.y() + 1, scale), (int) (board.rows() * scale)) - patch.y());
        if (left >= right || top >= bottom) {
            return;
        }
        if (square.isEven()) {
            int color = color(1, square.isInSight() ? 1 : 0);
            for (int y = top; y < bottom; y++) {
                Arrays.fill(pixels, y * patch.width() + left, y * patch.width() + right, color);
            }
            return;
        }
        square.prepare(smear(patch));
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                square.moveTo((patch.x() + x + 0.5) / scale, (patch.y() + y + 0.5) / scale);
                pixels[y * patch.width() + x] = color(square.clearness(), square.light());
            }
        }
    }

    /** The first pixel on the map whose middle lies in the square round this grid line. */
    private static int firstPixel(int line, double scale) {
        return Math.max(0, (int) Math.ceil((line - 0.5) * scale - 0.5));
    }

    private int color(double clearness, double light) {
        return Pixels.mix(0, thickest(), 1 - clearness * (1 - DIMMED * (1 - light)));
    }

    /** The fog ends at a wall's middle. Its far half is painted on the black, so that no ground shows beside it. */
    private void showWalls(Patch patch, int[] pixels) {
        List<Wall> walls = layout.board().wallsNear(patch.cells().grown(1));
        int dimmed = color(1, 0) >>> 24;
        if (walls.isEmpty() || Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 <= dimmed)) {
            return;
        }
        Scenery scenery = new Scenery(layout, false, false);
        BufferedImage image = new BufferedImage(patch.width(), patch.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-patch.x(), -patch.y());
        graphics.scale(patch.cellPixels(), patch.cellPixels());
        new WallPainter(new Pen(graphics, patch.cellPixels()), scenery).paint(walls);
        graphics.dispose();
        int[] painted = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            int thickness = pixels[i] >>> 24;
            if (painted[i] != 0 && thickness > dimmed) {
                // Just what the fog took from the wall beyond dimming it.
                pixels[i] |= Pixels.mix(0, painted[i], (thickness - dimmed) / 255.0) & 0xffffff;
            }
        }
    }
}

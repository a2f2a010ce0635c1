package highground.print;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.paint.PixelRect;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** One piece of the map, with its cut marks, its label and those of its neighbors. */
record MapPage(Pages pages, Cell page, PDRectangle size) {
    private static final int CELL_PIXELS = 150;
    private static final double PIXEL = (double) PageCanvas.INCH / CELL_PIXELS;
    /** In pixels. The map goes on a little past each cut, so that a cut which strays leaves no white seam. */
    private static final int BLEED = 8;
    /** From the cut to where the marks begin and the words stand. */
    private static final double GAP = 7;

    private static final double MARK = 20;
    private static final double SMALL = 8;

    void draw(PageCanvas canvas, PrintedFloor picture, String name) throws IOException {
        Block cells = pages.cellsOn(page);
        double left = (size.getWidth() - pages.columnsOnPage() * PageCanvas.INCH) / 2.0;
        double top = (size.getHeight() + pages.rowsOnPage() * PageCanvas.INCH) / 2.0;
        Rectangle2D cut = new Rectangle2D.Double(
                left,
                top - cells.rows() * PageCanvas.INCH,
                cells.columns() * PageCanvas.INCH,
                cells.rows() * PageCanvas.INCH);
        PixelRect patch = withBleed(cells);
        double patchTop = top - (patch.y() - cells.y() * CELL_PIXELS) * PIXEL;
        canvas.picture(
                picture.paint(patch),
                new Rectangle2D.Double(
                        left + (patch.x() - cells.x() * CELL_PIXELS) * PIXEL,
                        patchTop - patch.height() * PIXEL,
                        patch.width() * PIXEL,
                        patch.height() * PIXEL));
        canvas.grid(cut);
        drawMarks(canvas, cut);
        drawNeighbors(canvas, cut);
        drawLabel(canvas, cut, name);
    }

    private PixelRect withBleed(Block cells) {
        int x = Math.max(0, cells.x() * CELL_PIXELS - BLEED);
        int y = Math.max(0, cells.y() * CELL_PIXELS - BLEED);
        int right = Math.min(pages.map().right() * CELL_PIXELS, cells.right() * CELL_PIXELS + BLEED);
        int bottom = Math.min(pages.map().bottom() * CELL_PIXELS, cells.bottom() * CELL_PIXELS + BLEED);
        return new PixelRect(CELL_PIXELS, x, y, right - x, bottom - y);
    }

    private static void drawMarks(PageCanvas canvas, Rectangle2D cut) throws IOException {
        for (int dx : new int[] {-1, 1}) {
            for (int dy : new int[] {-1, 1}) {
                double x = cut.getCenterX() + dx * cut.getWidth() / 2;
                double y = cut.getCenterY() + dy * cut.getHeight() / 2;
                canvas.line(x + dx * GAP, y, x + dx * (GAP + MARK), y);
                canvas.line(x, y + dy * GAP, x, y + dy * (GAP + MARK));
            }
        }
    }

    private void drawNeighbors(PageCanvas canvas, Rectangle2D cut) throws IOException {
        // On a narrow piece the words above would run into the page's own label.
        if (cut.getWidth() > 2 * PageCanvas.INCH) {
            drawNeighbor(canvas, 0, -1, cut.getCenterX(), cut.getMaxY() + GAP, 0);
        }
        drawNeighbor(canvas, 0, 1, cut.getCenterX(), cut.getMinY() - GAP - SMALL * 0.75, 0);
        drawNeighbor(canvas, -1, 0, cut.getMinX() - GAP, cut.getCenterY(), Math.PI / 2);
        drawNeighbor(canvas, 1, 0, cut.getMaxX() + GAP, cut.getCenterY(), -Math.PI / 2);
    }

    private void drawNeighbor(PageCanvas canvas, int dx, int dy, double x, double y, double radians)
            throws IOException {
        Optional<String> label = pages.beside(page, dx, dy);
        if (label.isPresent()) {
            canvas.centered("joins " + label.get(), SMALL, x, y, radians);
        }
    }

    private void drawLabel(PageCanvas canvas, Rectangle2D cut, String name) throws IOException {
        canvas.text(Pages.label(page), 14, cut.getMinX() + 6, cut.getMaxY() + GAP);
        double right = cut.getMinX() + pages.columnsOnPage() * PageCanvas.INCH - 6;
        String title = canvas.fitted(name, SMALL, 2 * PageCanvas.INCH);
        canvas.text(title, SMALL, right - canvas.width(title, SMALL), cut.getMaxY() + GAP);
    }
}

package highground.print;

import highground.combat.Encounter;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.paint.PixelRect;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** The first page: how to print and join the others, and the whole map in small with each page's place on it. */
record GuidePage(Pages pages, Paper paper) {
    private static final double MARGIN = 54;
    private static final double LINE = 16;
    private static final double OVERVIEW_PIXELS = 1200;

    void draw(PageCanvas canvas, PrintedFloor picture, Encounter encounter) throws IOException {
        PDRectangle size = paper.size(pages.sideways());
        double room = size.getWidth() - 2 * MARGIN;
        double y = size.getHeight() - MARGIN - LINE;
        canvas.text(canvas.fitted(encounter.name(), 22, room), 22, MARGIN, y);
        y -= LINE / 2;
        Block map = pages.map();
        for (String line : List.of(
                map.columns() + " × " + map.rows() + " squares of "
                        + encounter.unit().show(encounter.board().cellWidth()) + ", on " + pages.count() + " pages of "
                        + paper.title()
                        + ". Joined, it is " + map.columns() + " × " + map.rows() + " inches ("
                        + Math.round(map.columns() * 2.54) + " × " + Math.round(map.rows() * 2.54) + " cm).",
                "1. Print on one side, at actual size (100%), not “fit to page”. Check the inch below.",
                "2. Lay the pages out as shown. Each margin names the page that joins it.",
                "3. Cut from mark to mark along the left and top, lay each page over its neighbors, and tape it.")) {
            y -= LINE;
            canvas.text(line, 10.5, MARGIN, y);
        }
        y -= 1.5 * LINE;
        canvas.line(MARGIN, y, MARGIN + PageCanvas.INCH, y);
        canvas.line(MARGIN, y - 4, MARGIN, y + 4);
        canvas.line(MARGIN + PageCanvas.INCH, y - 4, MARGIN + PageCanvas.INCH, y + 4);
        canvas.text("1 inch (25.4 mm)", 9, MARGIN + PageCanvas.INCH + 8, y - 3);
        drawOverview(canvas, picture, room, y - 1.5 * LINE);
    }

    private void drawOverview(PageCanvas canvas, PrintedFloor picture, double room, double top) throws IOException {
        Block map = pages.map();
        double cell = Math.min(room / map.columns(), (top - MARGIN) / map.rows());
        int pixels = (int) Math.ceil(OVERVIEW_PIXELS / Math.max(map.columns(), map.rows()));
        canvas.picture(
                picture.paint(new PixelRect(pixels, 0, 0, map.columns() * pixels, map.rows() * pixels)),
                place(map, cell, top));
        for (Cell page : pages.all().cells()) {
            canvas.frame(place(pages.cellsOn(page), cell, top));
        }
        for (Cell page : pages.all().cells()) {
            Rectangle2D place = place(pages.cellsOn(page), cell, top);
            canvas.tag(Pages.label(page), Math.min(14, cell * 2), place.getCenterX(), place.getCenterY());
        }
    }

    private static Rectangle2D place(Block cells, double cell, double top) {
        return new Rectangle2D.Double(
                MARGIN + cells.x() * cell, top - cells.bottom() * cell, cells.columns() * cell, cells.rows() * cell);
    }
}

package highground.print;

import highground.geometry.Block;
import highground.geometry.Cell;
import java.util.Optional;

/** How a map is shared out among pages. Each takes whole cells, so that every cut runs along a grid line. */
record Pages(Block map, boolean sideways) {
    /** On both papers this leaves half an inch or more all round, for the labels and the printer's own margin. */
    private static final int SHORT_SIDE = 7;

    private static final int LONG_SIDE = 10;

    /** The paper lies whichever way takes fewer pages. */
    static Pages of(Block map) {
        Pages upright = new Pages(map, false);
        Pages sideways = new Pages(map, true);
        return sideways.count() < upright.count() ? sideways : upright;
    }

    int columnsOnPage() {
        return sideways ? LONG_SIDE : SHORT_SIDE;
    }

    int rowsOnPage() {
        return sideways ? SHORT_SIDE : LONG_SIDE;
    }

    /** With one cell for each page. */
    Block all() {
        return new Block(0, 0, Math.ceilDiv(map.columns(), columnsOnPage()), Math.ceilDiv(map.rows(), rowsOnPage()));
    }

    int count() {
        return all().columns() * all().rows();
    }

    Block cellsOn(Cell page) {
        return new Block(page.x() * columnsOnPage(), page.y() * rowsOnPage(), columnsOnPage(), rowsOnPage())
                .within(map);
    }

    /** As in a spreadsheet: A1, B1, and AA1 after Z1. */
    static String label(Cell page) {
        StringBuilder letters = new StringBuilder();
        for (int left = page.x(); left >= 0; left = left / 26 - 1) {
            letters.append((char) ('A' + left % 26));
        }
        return letters.reverse().toString() + (page.y() + 1);
    }

    /** The label of the page that many columns and rows away, if there is one. */
    Optional<String> beside(Cell page, int dx, int dy) {
        return Optional.of(new Cell(page.x() + dx, page.y() + dy))
                .filter(all()::contains)
                .map(Pages::label);
    }
}

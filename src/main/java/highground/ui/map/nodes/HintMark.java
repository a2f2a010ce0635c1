package highground.ui.map.nodes;

import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.ui.map.Palette;
import highground.view.map.ReachView;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Shape;

/** The tactical hints. Each has a place in the cell and a shape: gains are above, and losses below. */
public enum HintMark {
    HIGH_GROUND("High ground", 0.25, 0.25),
    BEHIND("Their back", 0.75, 0.25),
    BELOW_ENEMY("Below them", 0.25, 0.75),
    BACK_EXPOSED("Your back", 0.75, 0.75),
    UNSEEN("Unseen", 0.5, 0.5),
    FLANKING("Flanking", 0.75, 0.25);

    /** Half a mark's width, in cells. */
    private static final double SIZE = 0.17;

    private final String meaning;
    private final double x;
    private final double y;

    HintMark(String meaning, double x, double y) {
        this.meaning = meaning;
        this.x = x;
        this.y = y;
    }

    public String meaning() {
        return meaning;
    }

    public CellSet in(ReachView.Hints hints) {
        return switch (this) {
            case HIGH_GROUND -> hints.highGround();
            case BEHIND -> hints.behind();
            case BELOW_ENEMY -> hints.belowEnemy();
            case BACK_EXPOSED -> hints.backExposed();
            case UNSEEN -> hints.unseen();
            case FLANKING -> hints.flanking();
        };
    }

    /** One mark by itself, for a key. */
    public Shape sample() {
        return painted(outline(0, 0, 44));
    }

    public List<PathElement> outline(int column, int row, double cellPixels) {
        return Outlines.around(
                corners().stream()
                        .map(corner -> new Point(column + x + corner.x() * SIZE, row + y + corner.y() * SIZE))
                        .toList(),
                cellPixels);
    }

    public Shape painted(List<PathElement> outlines) {
        Color color = this == UNSEEN
                ? Palette.SECRET
                : this == BELOW_ENEMY || this == BACK_EXPOSED ? Palette.BAD : Palette.GOOD;
        Shape marks = Outlines.filled(outlines, color);
        marks.setStroke(Palette.CASING);
        return marks;
    }

    private List<Point> corners() {
        return switch (this) {
            case HIGH_GROUND -> List.of(new Point(0, -1), new Point(1, 0.8), new Point(-1, 0.8));
            case UNSEEN ->
                List.of(
                        new Point(0.3, -0.9),
                        new Point(-0.45, -0.7),
                        new Point(-0.8, 0),
                        new Point(-0.45, 0.7),
                        new Point(0.3, 0.9),
                        new Point(0.75, 0.6),
                        new Point(0.05, 0.45),
                        new Point(-0.15, 0),
                        new Point(0.05, -0.45),
                        new Point(0.75, -0.6));
            case BEHIND, FLANKING ->
                List.of(new Point(0, -1.1), new Point(0.9, 0), new Point(0, 1.1), new Point(-0.9, 0));
            case BELOW_ENEMY -> List.of(new Point(0, 1), new Point(1, -0.8), new Point(-1, -0.8));
            case BACK_EXPOSED ->
                List.of(new Point(-1, -0.35), new Point(1, -0.35), new Point(1, 0.35), new Point(-1, 0.35));
        };
    }
}

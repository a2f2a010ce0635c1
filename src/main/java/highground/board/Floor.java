package highground.board;

import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;

/**
 * One storey of a map (B15).
 *
 * @param base its height above floor 0's base
 * @param certain in what the players know, the cells that are no mere guess; else absent
 */
@RecordBuilder
public record Floor(String name, Meters base, Layout layout, Optional<CellSet> certain) implements FloorBuilder.With {
    public static final String GROUND = "Ground floor";
    public static final Meters USUAL_HEIGHT = Meters.of(3);
    public static final Meters FARTHEST_BASE = Meters.of(200);

    public Floor(String name, Meters base, Layout layout) {
        this(name, base, layout, Optional.empty());
    }

    public Board board() {
        return layout.board();
    }

    public Light light() {
        return board().lighting().light();
    }

    /** False only for the players' stand-in for a floor that they have not seen. */
    public boolean isExplored() {
        return certain.isEmpty() || !certain.get().isEmpty();
    }

    /** A guess is no surface: it must not cut a line of sight, nor be taken for a ceiling. */
    public boolean hasSurface(int x, int y) {
        return board().tile(x, y).terrain() != Terrain.AIR
                && (certain.isEmpty() || certain.get().contains(x, y));
    }

    public boolean hasSurface(Cell cell) {
        return hasSurface(cell.x(), cell.y());
    }

    public Meters height(Cell cell) {
        return base.plus(board().tile(cell).height());
    }

    /** Raised ground is solid down to the base, and sunken ground is a sheet. */
    public Meters underside(Cell cell) {
        return base.atMost(height(cell)) ? base : height(cell);
    }
}

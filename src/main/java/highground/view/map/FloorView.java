package highground.view.map;

import highground.board.Layout;
import highground.board.Link;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import java.util.List;
import java.util.Optional;

/**
 * Which floor a screen shows, and what it shows of the others.
 *
 * @param entries the picker's, the highest first; none where the viewer knows of only one floor
 * @param below the floors under the shown one, the nearest first
 * @param ways the ends of stairs and ladders that show
 * @param overhead the columns over which the next floor up has a surface
 */
public record FloorView(
        int shown, List<Entry> entries, List<Lower> below, List<Way> ways, CellSet overhead, Optional<Above> above) {
    /** "3 floors above, to 9 m", and where to write it. */
    public record Above(Point at, String words) {}

    public static final FloorView ONLY =
            new FloorView(0, List.of(), List.of(), List.of(), CellSet.NONE, Optional.empty());

    /** A floor and who is on it, with whoever acts first. */
    public record Entry(int floor, String name, List<Portrait> who, boolean acting) {}

    /**
     * A floor that is seen through air.
     *
     * @param depth how far its base lies below that of the shown floor
     */
    public record Lower(int floor, Layout layout, Optional<FogView> fog, LightView light, Meters depth) {}

    /** One end of stairs or a ladder, and the column of its other end. */
    public record Way(Cell at, Cell toward, Link.Kind kind, boolean up) {}
}

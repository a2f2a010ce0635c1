package highground.sight;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.sight.ExploredArea.Edge;
import highground.sight.ExploredArea.Glimpse;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one floor's {@link ExploredArea} up to date. It changes only when a cell is explored or forgotten, or the known
 * walls or doors change, so a walk through known ground repaints nothing.
 */
public final class ExploredAreas {
    private static final int SAMPLES = 8;

    /** In cells. Walls that are all shorter than this stand round a pillar, which may as well show. */
    private static final double PILLAR_SIDE = 0.6;

    private ExploredArea area = ExploredArea.NONE;
    private @Nullable Survey last;

    /**
     * What the area is made from.
     *
     * @param whole with all its walls, which bound what may show
     * @param known as the players know it
     * @param eyes where the party looks from; none where the fog is brushed away
     * @param ownLight on a dark floor, how many cells far an eye sees by its own torch or dark sight
     * @param inSight the cells that they see now
     * @param bySight whether only what a cell's middle sees comes with it, so that the inside of a thick wall stays covered
     */
    public record Survey(
            Layout whole,
            Layout known,
            CellSet cells,
            List<Polygon> objects,
            List<Point> eyes,
            Map<Point, Double> ownLight,
            CellSet inSight,
            boolean bySight) {}

    /** The same object for as long as nothing in it changes. */
    public ExploredArea after(Survey now) {
        Survey before = last;
        last = now;
        boolean fresh = before == null
                || before.bySight != now.bySight
                || !before.whole.board().block().equals(now.whole.board().block())
                || !before.cells.minus(now.cells).isEmpty();
        if (before == null || fresh) {
            area = surveyed(now, new HashMap<>(), List.of(), now.cells.grown());
        } else if (!before.cells.equals(now.cells) || !looksAlike(before.known, now.known)) {
            area = surveyed(now, new HashMap<>(area.edges()), before.eyes, changed(before, now));
        } else {
            // An edit out of sight counts from the next change that the players see.
            last = before;
        }
        return area;
    }

    private static boolean looksAlike(Layout one, Layout other) {
        return one.doors().equals(other.doors())
                && one.board().walls().equals(other.board().walls());
    }

    private static CellSet changed(Survey before, Survey now) {
        if (!before.whole.board().walls().equals(now.whole.board().walls())
                || !before.known.doors().equals(now.known.doors())) {
            return now.cells.grown();
        }
        return now.cells.minus(before.cells).grown().grown().within(now.cells.grown());
    }

    private static ExploredArea surveyed(Survey now, Map<Cell, Edge> edges, List<Point> stoodStill, CellSet changed) {
        Block map = now.whole.board().block();
        // A door may have moved since the party last saw it.
        Layout whole = new Layout(now.whole.board(), now.known.doors());
        CellSet fog = CellSet.of(now.cells.block().grown(1).within(map)).minus(now.cells);
        CellSet besideFog = fog.grown();
        boolean all = CellSet.of(map).equals(now.cells);
        for (Cell cell : changed.within(map).cells()) {
            boolean bounded = besideFog.contains(cell) || !map.grown(-1).contains(cell);
            Optional<Polygon> shape = all
                    ? Optional.empty()
                    : !now.cells.contains(cell)
                            ? fading(now.known, now.cells, cell)
                            : upToWalls(whole, now, cell, bounded)
                                    .or(() -> Optional.of(square(cell)).filter(_ -> besideFog.contains(cell)));
            edges.compute(
                    cell,
                    (_, old) -> shape.map(Polygon::rounded)
                            .map(next -> old == null || !besideFog.contains(cell)
                                    ? new Edge(next, List.of(), false)
                                    : new Edge(next, old.glimpses(), old.unshadowed() && !now.cells.contains(cell)))
                            .orElse(null));
        }
        CellSet frontier = fog.within(now.inSight.grown()).where((x, y) -> edges.containsKey(new Cell(x, y)));
        if (!frontier.isEmpty()) {
            look(now, frontier, edges, stoodStill, changed);
        }
        return new ExploredArea(now.cells, Collections.unmodifiableMap(edges), now.objects);
    }

    private static Polygon square(Cell cell) {
        return Polygon.of(Block.square(cell, 1));
    }

    private static Block around(Layout layout, Cell cell) {
        return Block.square(cell, 1).grown(1).within(layout.board().block());
    }

    private static Stream<Cell> openNeighbors(Layout layout, List<Segment> screens, Cell cell, Predicate<Cell> among) {
        Board board = layout.board();
        return around(layout, cell).cells().stream()
                .filter(among)
                .filter(next ->
                        screens.stream().noneMatch(new Segment(board.middle(cell), board.middle(next))::touches));
    }

    /** What the cell's middle sees nearby, short of halfway to any unexplored cell. Nothing where that adds nothing to its square. */
    private static Optional<Polygon> upToWalls(Layout whole, Survey now, Cell cell, boolean bounded) {
        List<Segment> known = bounded || now.bySight ? VisibleArea.screens(now.known, around(whole, cell)) : List.of();
        if (known.stream()
                .allMatch(line ->
                        new Wall(line, Wall.Kind.WALL).isGridEdge() || (!bounded && line.length() < PILLAR_SIDE))) {
            return Optional.empty();
        }
        List<Segment> screens = VisibleArea.screens(whole, around(whole, cell));
        screens.addAll(openNeighbors(whole, screens, cell, next -> !now.cells.contains(next))
                .map(next -> {
                    Point half = Segment.between(cell, next).at(0.5);
                    int dx = 3 * (next.y() - cell.y());
                    int dy = 3 * (cell.x() - next.x());
                    return new Segment(half.plus(dx, dy), half.plus(-dx, -dy));
                })
                .toList());
        return Optional.of(VisibleArea.among(screens, whole.board().middle(cell), around(whole, cell)));
    }

    /** Nothing for an unexplored cell that is walled off from all explored ones: there the ground ends sharply. */
    private static Optional<Polygon> fading(Layout known, CellSet explored, Cell cell) {
        List<Segment> screens = VisibleArea.screens(known, around(known, cell));
        return openNeighbors(known, screens, cell, explored::contains)
                .findAny()
                .map(_ -> screens.isEmpty()
                        ? Polygon.of(around(known, cell))
                        : VisibleArea.among(screens, known.board().middle(cell), around(known, cell)));
    }

    /** Notes what the eyes reach of the unexplored cells next to those in sight, and of the ground that fades toward them. */
    private static void look(
            Survey now, CellSet frontier, Map<Cell, Edge> edges, List<Point> stoodStill, CellSet changed) {
        List<VisibleAreas.Area> views = now.eyes.stream()
                .map(eye -> VisibleAreas.of(now.whole, eye, Vision.radius(now.whole.board())))
                .toList();
        CellSet unshadowed = CellSet.union(
                        views.stream().map(VisibleAreas.Area::cells).toList())
                .within(frontier);
        unshadowed
                .cells()
                .forEach(cell -> edges.computeIfPresent(
                        cell, (_, edge) -> edge.unshadowed() ? edge : new Edge(edge.area(), edge.glimpses(), true)));
        CellSet shadowed = frontier.minus(unshadowed);
        CellSet wanted = shadowed.plus(shadowed.grown().within(now.cells));
        for (VisibleAreas.Area view : views) {
            // An eye that stood there at the last survey has only the changed cells to add.
            CellSet near = view.cells().grown();
            glimpse(
                    view.shape(),
                    false,
                    wanted.within(near).within(stoodStill.contains(view.eye()) ? changed : wanted),
                    edges);
            Double radius = now.ownLight.get(view.eye());
            if (radius != null) {
                Polygon lit = VisibleArea.within(view.shape(), view.eye(), radius);
                // A cell within the light that is still unexplored lies behind higher ground, and must stay covered.
                glimpse(
                        lit,
                        true,
                        unshadowed
                                .grown()
                                .within(lit.block())
                                .minus(lit.cells().minus(now.cells).grown()),
                        edges);
            }
        }
        // A tree or a pillar is seen whole, though no line reaches behind its front.
        for (Cell cell : frontier.grown().within(now.inSight).cells()) {
            Tile tile = now.whole.board().tile(cell);
            if (tile.terrain() == Terrain.SOLID && tile.prop() != Prop.NONE) {
                edges.computeIfPresent(
                        cell,
                        (_, edge) -> edge.area().equals(square(cell))
                                ? with(edge, cell, VisibleArea.within(square(cell), cell.center(), 0.52), true)
                                : edge);
            }
        }
    }

    /** Cuts the view into rows first, which leaves little to cut for each cell. */
    private static void glimpse(Polygon view, boolean lit, CellSet cells, Map<Cell, Edge> edges) {
        for (int y = cells.block().y(); y < cells.block().bottom(); y++) {
            CellSet row =
                    cells.within(new Block(cells.block().x(), y, cells.block().columns(), 1));
            Polygon strip = row.isEmpty() ? view : view.within(row.block());
            row.cells().forEach(cell -> edges.computeIfPresent(cell, (_, edge) -> with(edge, cell, strip, lit)));
        }
    }

    private static Edge with(Edge edge, Cell cell, Polygon view, boolean lit) {
        long had = 0;
        for (Glimpse old : edge.glimpses()) {
            had |= old.lit() || !lit ? old.samples() : 0;
        }
        if (had == -1) {
            return edge;
        }
        Polygon shape = view.within(Block.square(cell, 1)).rounded();
        long[] samples = {0};
        Block window = new Block(cell.x() * SAMPLES, cell.y() * SAMPLES, SAMPLES, SAMPLES);
        shape.scan(
                SAMPLES,
                window,
                (y, from, to) ->
                        samples[0] |= ((1L << (to - from)) - 1) << ((y - window.y()) * SAMPLES + from - window.x()));
        if (shape.isEmpty() || ((samples[0] & ~had) == 0 && !edge.glimpses().isEmpty())) {
            return edge;
        }
        return new Edge(
                edge.area(),
                Stream.concat(
                                edge.glimpses().stream()
                                        .filter(old -> (old.samples() & ~samples[0]) != 0 || (old.lit() && !lit)),
                                Stream.of(new Glimpse(shape, lit, samples[0])))
                        .toList(),
                edge.unshadowed());
    }
}

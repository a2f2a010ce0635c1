package highground.combat.edits;

import highground.board.Board;
import highground.board.Landmark;
import highground.board.Prop;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.lists.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Rubs out what a stroke passes over. Walls go a cell's length at a time. */
public record Erase(Area area, What what) implements FloorCommand {
    /** How near a brush must pass to a wall, in cells. */
    private static final double NEAR = 0.3;

    public enum What {
        WALLS,
        /** Props, terrain and landmarks. */
        THINGS,
        WALLS_AND_THINGS,
        /** Heights and painted ground as well. */
        EVERYTHING
    }

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Board board = encounter.board();
        Map<Wall, List<Segment>> left = what == What.THINGS ? Map.of() : wallsLeft(board);
        CellSet cells = what == What.WALLS ? CellSet.NONE : cells(board, !left.isEmpty());
        Optional<Tile> blank = what == What.EVERYTHING ? Optional.of(ResizeMap.blank(board)) : Optional.empty();
        Board next = WallLines.rebuilt(
                board.withTiles(
                        cells.block(),
                        (x, y) -> cells.contains(x, y)
                                ? blank.orElseGet(() -> cleared(board.tile(x, y)))
                                : board.tile(x, y)),
                left,
                List.of());
        List<Landmark> kept = Lists.without(encounter.landmarks(), landmark -> cells.contains(landmark.at()));
        play.set(encounter.withLandmarks(kept));
        if (next.equals(board)) {
            Refusal.unless(kept.size() < encounter.landmarks().size(), "There is nothing to erase there.");
            play.edited("Erased a landmark");
        } else {
            Block changed = left.keySet().stream()
                    .map(wall -> wall.line().block().grown(1))
                    .reduce(cells.block(), Block::union);
            BoardEdits.within(play, next, changed, "Erased part of the map");
        }
    }

    private static Tile cleared(Tile tile) {
        return new TileChange.Ground(tile.material()).on(tile.withProp(Prop.NONE));
    }

    /** A thin brush that follows a wall spares the furniture beside it. */
    private CellSet cells(Board board, boolean metWalls) {
        CellSet cells = area.on(board);
        if (metWalls && area instanceof Area.Brush brush && brush.width() == 1) {
            List<Segment> legs = brush.legs();
            return CellSet.of(cells.cells().stream()
                    .filter(cell -> legs.stream().anyMatch(leg -> leg.distanceTo(cell.center()) < NEAR))
                    .toList());
        }
        return cells;
    }

    private Map<Wall, List<Segment>> wallsLeft(Board board) {
        Map<Wall, Set<Segment>> hit = new HashMap<>();
        if (area instanceof Area.Brush brush && brush.width() == 1) {
            for (Segment leg : brush.legs()) {
                strike(board, leg.block(), piece -> passes(leg, piece), hit);
            }
        } else {
            CellSet cells = area.on(board);
            strike(board, cells.block(), piece -> borders(cells, piece.at(0.5)), hit);
        }
        Map<Wall, List<Segment>> left = new HashMap<>();
        hit.forEach((wall, gone) -> left.put(
                wall, joined(pieces(wall).filter(piece -> !gone.contains(piece)).toList())));
        return left;
    }

    private static void strike(Board board, Block around, Predicate<Segment> test, Map<Wall, Set<Segment>> hit) {
        for (Wall wall : board.wallsNear(around.grown(1))) {
            pieces(wall)
                    .filter(test)
                    .forEach(piece ->
                            hit.computeIfAbsent(wall, _ -> new HashSet<>()).add(piece));
        }
    }

    private static Stream<Segment> pieces(Wall wall) {
        return wall.isDoor() ? Stream.of(wall.line()) : WallLines.pieces(wall.line()).stream();
    }

    private static boolean borders(CellSet cells, Point point) {
        return cells.contains(point.plus(WallLines.HAIR, WallLines.HAIR).cell())
                || cells.contains(point.plus(-WallLines.HAIR, -WallLines.HAIR).cell());
    }

    private static boolean passes(Segment leg, Segment piece) {
        return leg.touches(piece)
                || Stream.of(leg.from(), leg.to(), leg.at(Math.clamp(leg.along(piece.at(0.5)), 0, 1)))
                        .anyMatch(point ->
                                piece.distanceTo(point) <= NEAR && piece.along(point) >= 0 && piece.along(point) <= 1);
    }

    private static List<Segment> joined(List<Segment> pieces) {
        List<Segment> runs = new ArrayList<>();
        for (Segment piece : pieces) {
            boolean follows = !runs.isEmpty() && runs.getLast().to().equals(piece.from());
            runs.add(follows ? new Segment(runs.removeLast().from(), piece.to()) : piece);
        }
        return runs;
    }
}

package highground.table.known;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Lighting;
import highground.board.Wall;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.seen.Fog;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The arena as the players know it. It is brought up to date from state to state, and stays the same object if it can. */
final class KnownMap {
    private Board source;
    private Optional<CellSet> explored;
    private KnownWalls walls;
    private KnownGround ground;
    private Arena arena;

    KnownMap(Encounter truth) {
        source = truth.board();
        explored = exploredIn(truth);
        walls = new KnownWalls(source);
        ground = groundOf(source, explored);
        Board tiles = explored.isEmpty() ? source : Board.of(source.columns(), source.rows(), ground);
        arena = truth.arena().with(Floors.of(layout(tiles, truth)));
    }

    boolean fits(Encounter truth) {
        return source.block().equals(truth.board().block());
    }

    @SuppressWarnings("ReferenceEquality") // States share the board until it is edited.
    Arena arena(Encounter truth) {
        Layout known = arena.layout();
        Board tiles = known.board();
        Optional<CellSet> nextExplored = exploredIn(truth);
        boolean afresh = !arena.house().equals(truth.house())
                || !source.cellWidth().equals(truth.board().cellWidth())
                || explored.isPresent() != nextExplored.isPresent();
        Block changed = Block.EMPTY;
        if (source != truth.board() || !explored.equals(nextExplored)) {
            source = truth.board();
            explored = nextExplored;
            KnownGround next = groundOf(source, explored);
            changed = next.changedSince(ground);
            ground = next;
            Board retiled = tiles.withTiles(changed, ground);
            tiles = retiled.tilesUnlike(tiles).isEmpty() ? tiles : retiled;
            if (!walls.areThoseOf(source)) {
                walls = new KnownWalls(source);
                // Even where the seen walls stay, an edit may give a cell to the other side of one.
                tiles = tiles.withWalls(List.of());
                afresh = true;
            }
        }
        Layout next = layout(tiles, truth);
        if (next.board() == known.board()
                && next.doors().equals(known.doors())
                && arena.house().equals(truth.house())) {
            return arena;
        }
        Arena earlier = arena;
        for (Segment line : linesUnlike(known, next)) {
            changed = changed.union(line.block());
        }
        // Other walls come and go only beside the cells that changed.
        arena = afresh ? truth.arena().with(Floors.of(next)) : earlier.patched(next, changed.grown(1));
        arena.inheritVision(earlier);
        return arena;
    }

    /** The doors that stand differently in the two, and the doors and edges of objects that only one of them has. */
    private static List<Segment> linesUnlike(Layout one, Layout other) {
        Set<Segment> theirs = wholeLines(other);
        List<Segment> unlike = new ArrayList<>(Fog.doorsUnlike(one.doors(), other.doors()));
        for (Segment line : wholeLines(one)) {
            if (!theirs.remove(line)) {
                unlike.add(line);
            }
        }
        unlike.addAll(theirs);
        return unlike;
    }

    /** These are known whole or not at all, so they can reach far from the cell that showed them. */
    private static Set<Segment> wholeLines(Layout layout) {
        return layout.board().walls().stream()
                .filter(wall -> wall.isDoor() || wall.isOutline())
                .map(Wall::line)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Optional<CellSet> exploredIn(Encounter truth) {
        return truth.fog().mode() == Fog.Mode.NONE ? Optional.empty() : Optional.of(PlayerKnowledge.explored(truth, 0));
    }

    private static KnownGround groundOf(Board board, Optional<CellSet> explored) {
        return new KnownGround(board, explored.orElseGet(() -> CellSet.of(board.block())));
    }

    private Layout layout(Board tiles, Encounter truth) {
        Doors doors = truth.fog().mode() == Fog.Mode.SIGHT
                ? truth.fog().remembered()
                : truth.layout().doors();
        Set<Segment> open = doors.states().keySet().stream()
                .filter(door -> doors.state(door) == Doors.State.OPEN)
                .collect(Collectors.toSet());
        List<Wall> seen = walls.within(explored, secretsFound(doors, open));
        Map<Segment, Doors.State> states =
                open.stream().filter(walls::hasDoor).collect(Collectors.toMap(door -> door, _ -> Doors.State.OPEN));
        return new Layout(
                withSettings(tiles.walls().equals(seen) ? tiles : tiles.withWallsSeenOn(source, seen)),
                new Doors(states, Set.of()));
    }

    /** One that stands open is found, whoever opened it. */
    private Set<Segment> secretsFound(Doors doors, Set<Segment> open) {
        Set<Segment> found = new HashSet<>(doors.revealed());
        open.stream().filter(source::hasSecretDoor).forEach(found::add);
        return found;
    }

    private Board withSettings(Board board) {
        Lighting lighting = explored.map(cells -> source.lighting()
                        .keeping(lamp -> cells.contains(lamp.at().cell())))
                .orElse(source.lighting());
        boolean alike = board.lighting().equals(lighting)
                && board.cellWidth().equals(source.cellWidth())
                && board.daylight() == source.daylight()
                && board.backdrop().equals(source.backdrop());
        return alike
                ? board
                : board.withCellWidth(source.cellWidth())
                        .withDaylight(source.daylight())
                        .withLighting(lighting)
                        .withBackdrop(source.backdrop().orElse(null));
    }
}

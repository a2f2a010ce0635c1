package highground.combat.seen;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Link;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.lists.Lists;
import highground.sight.WallFaces;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the GM has changed on one floor's explored ground while the party was not looking. The players' map stays as
 * they last saw it.
 *
 * @param tiles the cells that they remember as each of these tiles
 * @param links those that start on this floor
 */
public record UnseenEdits(Map<Tile, CellSet> tiles, Change<Wall> walls, Change<Lamp> lamps, Change<Link> links) {
    public static final UnseenEdits NONE = new UnseenEdits(Map.of(), Change.none(), Change.none(), Change.none());

    /** What the players still believe to be there, and what they do not know of yet. */
    public record Change<T>(List<T> removed, List<T> added) {
        static <T> Change<T> none() {
            return new Change<>(List.of(), List.of());
        }

        static <T> Change<T> between(List<T> believed, List<T> now) {
            return believed.equals(now) ? none() : new Change<>(without(believed, now), without(now, believed));
        }

        Change<T> keeping(Predicate<T> unseen) {
            return new Change<>(
                    removed.stream().filter(unseen).toList(),
                    added.stream().filter(unseen).toList());
        }

        List<T> both() {
            return Lists.concat(removed, added);
        }

        List<T> undone(List<T> now) {
            return Lists.concat(without(now, added), removed);
        }

        private static <T> List<T> without(List<T> all, List<T> some) {
            Set<T> dropped = new HashSet<>(some);
            return Lists.without(all, dropped::contains);
        }
    }

    /** The map as the party believes it to be. It is the true one, if they have missed no edit. */
    public static Floors lastSeen(Encounter truth) {
        Floors floors = truth.floors();
        for (int number = 0; number < floors.count(); number++) {
            UnseenEdits edits = truth.fog().part(number).unseen();
            if (!edits.equals(NONE)) {
                floors = floors.with(number, edits.undone(floors.get(number).board()))
                        .withLinks(edits.links.undone(floors.links()));
            }
        }
        return floors;
    }

    private Board undone(Board now) {
        Board board = now;
        for (Map.Entry<Tile, CellSet> old : tiles.entrySet()) {
            Board soFar = board;
            board = soFar.withTiles(
                    old.getValue().block().within(now.block()),
                    (x, y) -> old.getValue().contains(x, y) ? old.getKey() : soFar.tile(x, y));
        }
        return (walls.equals(Change.none()) ? board : board.withWalls(walls.undone(now.walls())))
                .withLighting(
                        now.lighting().withLamps(lamps.undone(now.lighting().lamps())));
    }

    /** Notes a step's edits, and forgets those that the party now sees. A map of another size or scale starts afresh. */
    @SuppressWarnings("ReferenceEquality")
    public // States share a board until it is edited.
    static Encounter after(Encounter before, Encounter now) {
        Floors was = before.floors();
        Floors floors = now.floors();
        boolean remembers = now.fog().mode() == Fog.Mode.SIGHT
                && was.count() == floors.count()
                && was.block().equals(floors.block())
                && before.board().cellWidth().equals(now.board().cellWidth());
        Fog fog = now.fog();
        for (int floor = 0; floor < floors.count(); floor++) {
            boolean mayDiffer = remembers
                    && (!fog.part(floor).unseen().equals(NONE)
                            || was.get(floor).board() != floors.get(floor).board()
                            || !was.links().equals(floors.links()));
            UnseenEdits next = mayDiffer ? between(lastSeen(before), now, floor) : NONE;
            fog = next.equals(fog.part(floor).unseen()) ? fog : fog.withUnseen(floor, next);
        }
        return fog == now.fog() ? now : now.withFog(fog);
    }

    private static UnseenEdits between(Floors remembered, Encounter now, int floor) {
        Board believed = remembered.get(floor).board();
        Board board = now.floors().get(floor).board();
        CellSet explored = now.fog().part(floor).explored();
        PartySight sight = new PartySight(now);
        CellSet inSight = now.arena().vision(floor).withRims(sight.cells(floor));
        CellSet unwatched = explored.minus(inSight);
        return new UnseenEdits(
                board.cellsUnlike(believed).within(unwatched).cells().stream()
                        .collect(Collectors.groupingBy(
                                believed::tile, Collectors.collectingAndThen(Collectors.toList(), CellSet::of))),
                unseenWalls(believed, board, explored, inSight),
                Change.between(believed.lighting().lamps(), board.lighting().lamps())
                        .keeping(lamp -> unwatched.contains(lamp.at().cell())),
                Change.between(remembered.links(), now.floors().links())
                        .keeping(link -> link.from().floor() == floor
                                && (now.fog().shows(link.from()) || now.fog().shows(link.to()))
                                && Stream.of(link.from(), link.to())
                                        .noneMatch(
                                                end -> sight.cells(end.floor()).contains(end))));
    }

    /** A wall that was cut in two is seen to have changed only where it looks different, and then with all its pieces. */
    private static Change<Wall> unseenWalls(Board believed, Board board, CellSet explored, CellSet inSight) {
        Change<Wall> change = Change.between(believed.walls(), board.walls())
                .keeping(wall -> explored.meets(wall.line().block().grown(1)));
        Set<Wall> seen = new HashSet<>();
        for (Cell cell : CellSet.union(change.both().stream()
                        .map(wall -> inSight.within(wall.line().block().grown(2)))
                        .toList())
                .cells()) {
            List<WallFaces.Face> then = WallFaces.from(believed, cell);
            List<WallFaces.Face> today = WallFaces.from(board, cell);
            if (!looks(then).equals(looks(today))) {
                Stream.concat(then.stream(), today.stream()).forEach(face -> seen.add(face.wall()));
            }
        }
        List<Segment> lines =
                change.both().stream().filter(seen::contains).map(Wall::line).toList();
        Predicate<Wall> isUnseen = wall -> lines.stream().noneMatch(line -> overlap(line, wall.line()));
        List<Segment> pieces =
                change.both().stream().filter(isUnseen.negate()).map(Wall::line).toList();
        return change.keeping(wall -> pieces.stream().noneMatch(line -> overlap(line, wall.line())));
    }

    /** How much of each kind of wall shows from a cell, in thousandths of a cell. */
    private static Map<Wall.Kind, Long> looks(List<WallFaces.Face> faces) {
        return faces.stream()
                .collect(Collectors.groupingBy(
                        face -> face.wall().kind(),
                        Collectors.collectingAndThen(
                                Collectors.summingDouble(face -> face.part().length()),
                                length -> Math.round(1000 * length))));
    }

    private static boolean overlap(Segment one, Segment other) {
        return one.distanceTo(other.at(0.5)) < 1e-3 || other.distanceTo(one.at(0.5)) < 1e-3;
    }
}

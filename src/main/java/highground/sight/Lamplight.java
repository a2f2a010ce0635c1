package highground.sight;

import highground.board.Beam;
import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the lamps of a map shine. Each is worked out once, and again only after something within its reach has changed. */
public final class Lamplight {
    private static final int MOST_CARRIED = 128;

    private final Floors floors;
    private final MultiFloorVision vision;
    private final Meters cellWidth;
    private final Map<Standing, Cast> standing = new HashMap<>();
    private final Map<LightSource, List<LightMap>> carried = new HashMap<>();
    private @Nullable List<LightMap> together;

    private record Standing(int floor, Lamp lamp) {}

    /** One lamp's light, by floor. */
    private record Cast(LightSource flame, List<LightMap> shine) {}

    public Lamplight(Floors floors, MultiFloorVision vision) {
        this.floors = floors;
        this.vision = vision;
        cellWidth = floors.get(0).board().cellWidth();
    }

    /** Of all the lamps that stand on the map. */
    public synchronized LightMap on(int floor) {
        if (together == null) {
            List<Cast> casts = casts();
            together = IntStream.range(0, floors.count())
                    .mapToObj(each -> LightMap.merged(
                            casts.stream().map(cast -> cast.shine().get(each)).toList()))
                    .toList();
        }
        return together.get(floor);
    }

    private List<Cast> casts() {
        return IntStream.range(0, floors.count())
                .boxed()
                .flatMap(floor ->
                        floors.get(floor).board().lighting().lamps().stream().map(lamp -> new Standing(floor, lamp)))
                .map(each -> standing.computeIfAbsent(each, _ -> {
                    LightSource source = LightSource.of(floors, each.floor(), each.lamp());
                    return new Cast(source, cast(source));
                }))
                .toList();
    }

    /** Of one that is carried. */
    public synchronized LightMap of(LightSource source, int floor) {
        if (carried.size() >= MOST_CARRIED && !carried.containsKey(source)) {
            carried.clear();
        }
        return carried.computeIfAbsent(source, this::cast).get(floor);
    }

    private List<LightMap> cast(LightSource source) {
        List<CellSet> reached = new ArrayList<>(vision.around(source.eye(), source.reach(cellWidth)));
        int own = source.eye().at().floor();
        Block reach = Block.square(source.eye().at(), 1)
                .grown(source.reach(cellWidth))
                .within(floors.block());
        if (source.beam()
                .filter(beam -> beam.throughWalls()
                        || floors.get(own).board().wallsNear(reach).stream().anyMatch(Wall::isOutline))
                .isPresent()) {
            CellSet inLine = reached.get(own);
            reached.set(
                    own,
                    CellSet.where(
                            reach,
                            (x, y) ->
                                    inLine.contains(x, y) || passesWalls(source, vision.headOn(new Cell(x, y, own)))));
        }
        if (source.beam().filter(Beam::isCone).isPresent()) {
            reached.replaceAll(cells -> cells.where((x, y) -> source.faces(new Cell(x, y))));
        }
        return IntStream.range(0, floors.count())
                .mapToObj(floor -> LightMap.of(
                        reached.get(floor),
                        source.glow(),
                        source.color(),
                        cell -> source.distanceTo(vision.headOn(cell.on(floor)), cellWidth)))
                .toList();
    }

    /** What the lamps that stand on the map give a head at any height. */
    public synchronized Light on(Eye head) {
        if (head.equals(vision.headOn(head.at()))) {
            return on(head.at().floor()).light(head.at());
        }
        return casts().stream().map(cast -> from(cast.flame(), head)).reduce(Light.DARK, Light::orBetter);
    }

    public Light from(LightSource source, Eye head) {
        Light light = source.glow().at(source.distanceTo(head, cellWidth));
        return light != Light.DARK
                        && source.faces(head.at())
                        && (vision.sees(source.eye(), head) || passesWalls(source, head))
                ? light
                : Light.DARK;
    }

    /** Whether the light gets to a head on its own floor, though an eye in its place would not. */
    private boolean passesWalls(LightSource source, Eye head) {
        Cell lamp = source.eye().at();
        Floor floor = floors.get(lamp.floor());
        return source.beam().isPresent()
                && lamp.floor() == head.at().floor()
                && source.distanceTo(head, cellWidth).atMost(source.glow().dim())
                && (source.beam().get().throughWalls()
                        || new LineOfSight(floor.layout(), lamp, head.at())
                                .carriesLight(
                                        source.eye().height().minus(floor.base()),
                                        head.height().minus(floor.base())));
    }

    /** Keeps the light of every lamp that the changes since an earlier state of the map did not touch. */
    public synchronized void inherit(Lamplight earlier) {
        Floors before = earlier.floors;
        if (before.count() != floors.count()
                || !before.block().equals(floors.block())
                || !earlier.cellWidth.equals(cellWidth)
                || IntStream.range(0, floors.count())
                        .anyMatch(floor -> !before.get(floor)
                                .base()
                                .equals(floors.get(floor).base()))) {
            return;
        }
        List<Predicate<Block>> changes = IntStream.range(0, floors.count())
                .mapToObj(floor ->
                        changes(before.get(floor).layout(), floors.get(floor).layout()))
                .toList();
        Predicate<LightSource> untouched = source -> {
            Block reach = Block.square(source.eye().at(), 1).grown(source.reach(cellWidth) + Board.ROOM);
            return changes.stream().noneMatch(changed -> changed.test(reach));
        };
        earlier.standing.forEach((lamp, cast) -> {
            if (untouched.test(cast.flame())) {
                standing.putIfAbsent(lamp, cast);
            }
        });
        earlier.carried.forEach((source, shine) -> {
            if (untouched.test(source)) {
                carried.putIfAbsent(source, shine);
            }
        });
    }

    private static Predicate<Block> changes(Layout before, Layout now) {
        Block tiles = now.board().tilesUnlike(before.board());
        List<Block> doors = Stream.of(before, now)
                .flatMap(layout -> layout.doors().states().keySet().stream())
                .filter(door -> before.doors().state(door) != now.doors().state(door))
                .map(Segment::block)
                .toList();
        boolean sameWalls = before.board().walls().equals(now.board().walls());
        return cells -> cells.overlaps(tiles)
                || doors.stream().anyMatch(cells::overlaps)
                || !(sameWalls
                        || before.board().wallsNear(cells).equals(now.board().wallsNear(cells)));
    }

    /** One standing lamp's light on its own floor. */
    synchronized LightMap of(int floor, Lamp lamp) {
        on(floor);
        return Objects.requireNonNull(standing.get(new Standing(floor, lamp)))
                .shine()
                .get(floor);
    }
}

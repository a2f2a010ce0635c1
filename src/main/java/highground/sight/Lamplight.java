package highground.sight;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Segment;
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
    private final Map<Standing, Beam> standing = new HashMap<>();
    private final Map<LightSource, List<LightMap>> carried = new HashMap<>();
    private @Nullable List<LightMap> together;

    private record Standing(int floor, Lamp lamp) {}

    /** One lamp's light, by floor. */
    private record Beam(LightSource flame, List<LightMap> shine) {}

    public Lamplight(Floors floors, MultiFloorVision vision) {
        this.floors = floors;
        this.vision = vision;
        cellWidth = floors.get(0).board().cellWidth();
    }

    /** Of all the lamps that stand on the map. */
    public synchronized LightMap on(int floor) {
        if (together == null) {
            List<Beam> beams = beams();
            together = IntStream.range(0, floors.count())
                    .mapToObj(each -> LightMap.merged(
                            beams.stream().map(beam -> beam.shine().get(each)).toList()))
                    .toList();
        }
        return together.get(floor);
    }

    private List<Beam> beams() {
        return IntStream.range(0, floors.count())
                .boxed()
                .flatMap(floor ->
                        floors.get(floor).board().lighting().lamps().stream().map(lamp -> new Standing(floor, lamp)))
                .map(each -> standing.computeIfAbsent(each, _ -> {
                    LightSource source = LightSource.of(floors, each.floor(), each.lamp());
                    return new Beam(source, cast(source));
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
        List<CellSet> reached = vision.around(source.eye(), source.reach(cellWidth));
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
        return beams().stream().map(beam -> from(beam.flame(), head)).reduce(Light.DARK, Light::orBetter);
    }

    public Light from(LightSource source, Eye head) {
        Light light = source.glow().at(source.distanceTo(head, cellWidth));
        return light != Light.DARK && vision.sees(source.eye(), head) ? light : Light.DARK;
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
        earlier.standing.forEach((lamp, beam) -> {
            if (untouched.test(beam.flame())) {
                standing.putIfAbsent(lamp, beam);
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

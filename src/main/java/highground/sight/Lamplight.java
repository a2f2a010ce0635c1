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
    private final Panorama panorama;
    private final Meters cellWidth;
    private final Map<Standing, Beam> standing = new HashMap<>();
    private final Map<Flame, List<Shine>> carried = new HashMap<>();
    private @Nullable List<Shine> together;

    private record Standing(int floor, Lamp lamp) {}

    /** One lamp's light, by floor. */
    private record Beam(Flame flame, List<Shine> shine) {}

    public Lamplight(Floors floors, Panorama panorama) {
        this.floors = floors;
        this.panorama = panorama;
        cellWidth = floors.get(0).board().cellWidth();
    }

    /** Of all the lamps that stand on the map. */
    public synchronized Shine on(int floor) {
        if (together == null) {
            List<Beam> beams = beams();
            together = IntStream.range(0, floors.count())
                    .mapToObj(each -> Shine.merged(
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
                    Flame flame = Flame.of(floors, each.floor(), each.lamp());
                    return new Beam(flame, cast(flame));
                }))
                .toList();
    }

    /** Of one that is carried. */
    public synchronized Shine of(Flame flame, int floor) {
        if (carried.size() >= MOST_CARRIED && !carried.containsKey(flame)) {
            carried.clear();
        }
        return carried.computeIfAbsent(flame, this::cast).get(floor);
    }

    private List<Shine> cast(Flame flame) {
        List<CellSet> reached = panorama.around(flame.eye(), flame.reach(cellWidth));
        return IntStream.range(0, floors.count())
                .mapToObj(floor -> Shine.of(
                        reached.get(floor),
                        flame.glow(),
                        flame.color(),
                        cell -> flame.distanceTo(panorama.headOn(cell.on(floor)), cellWidth)))
                .toList();
    }

    /** What the lamps that stand on the map give a head at any height. */
    public synchronized Light on(Eye head) {
        if (head.equals(panorama.headOn(head.at()))) {
            return on(head.at().floor()).light(head.at());
        }
        return beams().stream().map(beam -> from(beam.flame(), head)).reduce(Light.DARK, Light::orBetter);
    }

    public Light from(Flame flame, Eye head) {
        Light light = flame.glow().at(flame.distanceTo(head, cellWidth));
        return light != Light.DARK && panorama.sees(flame.eye(), head) ? light : Light.DARK;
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
        Predicate<Flame> untouched = flame -> {
            Block reach = Block.square(flame.eye().at(), 1).grown(flame.reach(cellWidth) + Board.ROOM);
            return changes.stream().noneMatch(changed -> changed.test(reach));
        };
        earlier.standing.forEach((lamp, beam) -> {
            if (untouched.test(beam.flame())) {
                standing.putIfAbsent(lamp, beam);
            }
        });
        earlier.carried.forEach((flame, shine) -> {
            if (untouched.test(flame)) {
                carried.putIfAbsent(flame, shine);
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
    synchronized Shine of(int floor, Lamp lamp) {
        on(floor);
        return Objects.requireNonNull(standing.get(new Standing(floor, lamp)))
                .shine()
                .get(floor);
    }
}

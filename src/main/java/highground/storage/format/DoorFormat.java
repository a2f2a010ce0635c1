package highground.storage.format;

import highground.board.Doors;
import highground.board.Floors;
import highground.board.Layout;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a door stands. One that is not listed is closed. */
record DoorFormat(
        Point from,
        Point to,
        @Key(usual = "closed", always = true) Doors.State state,
        boolean revealed,
        int floor) {
    private static final Comparator<Point> READING =
            Comparator.comparingDouble(Point::y).thenComparingDouble(Point::x);

    static List<DoorFormat> of(Floors floors) {
        return IntStream.range(0, floors.count())
                .boxed()
                .flatMap(floor -> of(floors.get(floor).layout().doors(), floor).stream())
                .toList();
    }

    static List<DoorFormat> of(Doors doors, int floor) {
        return Stream.concat(doors.states().keySet().stream(), doors.revealed().stream())
                .distinct()
                .sorted(Comparator.comparing(Segment::from, READING).thenComparing(Segment::to, READING))
                .map(door -> new DoorFormat(
                        door.from(),
                        door.to(),
                        doors.state(door),
                        doors.revealed().contains(door),
                        floor))
                .toList();
    }

    /** Gives each floor the doors that are listed for it. */
    static Floors hung(List<DoorFormat> all, Floors closed) {
        Json.each("doors", all, door -> Keys.within("floor", door.floor, 0, closed.count() - 1));
        return new Floors(
                IntStream.range(0, closed.count())
                        .mapToObj(floor -> closed.get(floor)
                                .withLayout(new Layout(closed.get(floor).board(), doors(all, floor))))
                        .toList(),
                closed.links());
    }

    static Doors doors(List<DoorFormat> all, int floor) {
        List<DoorFormat> here = all.stream().filter(door -> door.floor == floor).toList();
        return new Doors(
                here.stream()
                        .filter(door -> door.state != Doors.State.CLOSED)
                        .collect(Collectors.toMap(DoorFormat::line, DoorFormat::state, (_, later) -> later)),
                here.stream().filter(DoorFormat::revealed).map(DoorFormat::line).collect(Collectors.toSet()));
    }

    private Segment line() {
        return new Segment(from, to);
    }
}

package highground.importers.foundry;

import highground.board.BoardRules;
import highground.board.Doors;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.JsonPart;
import highground.importers.PicturePlacement;
import highground.importers.WallCleanup;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One wall of a Foundry scene.
 *
 * @param line in pixels of the canvas
 * @param kind empty if it stops only light or sound
 * @param byDistance whether seeing through it depends on how near one stands
 * @param bottom in meters, as is the top; infinite when unbounded
 * @param levels the ids of the floors that it names
 */
record FoundryWall(
        Segment line,
        Optional<Wall.Kind> kind,
        Doors.State state,
        boolean oneWay,
        boolean limited,
        boolean byDistance,
        boolean stopsSight,
        boolean stopsMovement,
        boolean lightDiffers,
        double bottom,
        double top,
        Set<String> levels) {
    static final double EYES = BoardRules.USUAL.eyes().value();

    static FoundryWall of(JsonPart wall, FoundryScale scale) {
        Refusal.unless(
                wall.isObject(),
                "Its walls are kept elsewhere in a Foundry pack, so export the scene from Foundry as JSON.");
        List<JsonPart> ends = wall.get("c").list();
        if (ends.size() != 4) {
            throw wall.get("c").wrong("four numbers");
        }
        // The old codes and the new share only 0, so each value is decoded by itself.
        int sight = wall.get("sight").or(wall.get("sense")).whole(20);
        boolean stopsSight = sight != 0 && sight != 30 && sight != 40;
        boolean stopsMovement = wall.get("move").whole(20) != 0;
        Optional<Wall.Kind> kind = switch (wall.get("door").whole(0)) {
            case 0 ->
                stopsMovement
                        ? Optional.of(stopsSight ? Wall.Kind.WALL : Wall.Kind.WINDOW)
                        : stopsSight ? Optional.of(Wall.Kind.CURTAIN) : Optional.empty();
            case 2 -> Optional.of(Wall.Kind.SECRET);
            default -> Optional.of(stopsSight ? Wall.Kind.DOOR : Wall.Kind.GATE);
        };
        if (sight == 2 || sight == 10) {
            kind = kind.map(FoundryWall::asOutline);
        }
        Doors.State state = switch (wall.get("ds").whole(0)) {
            case 1 -> Doors.State.OPEN;
            case 2 -> Doors.State.LOCKED;
            default -> Doors.State.CLOSED;
        };
        JsonPart height = wall.get("flags").peek("wall-height");
        JsonPart oldHeight = wall.get("flags").peek("wallHeight");
        return new FoundryWall(
                Segment.of(
                        ends.get(0).number(),
                        ends.get(1).number(),
                        ends.get(2).number(),
                        ends.get(3).number()),
                kind,
                state,
                wall.get("dir").whole(0) != 0,
                sight == 2 || sight == 10,
                sight == 30 || sight == 40,
                stopsSight,
                stopsMovement,
                (wall.get("light").whole(sight) == 0) != (sight == 0),
                scale.meters(height.peek("bottom")
                        .or(oldHeight.peek("wallHeightBottom"))
                        .bound(Double.NEGATIVE_INFINITY)),
                scale.meters(
                        height.peek("top").or(oldHeight.peek("wallHeightTop")).bound(Double.POSITIVE_INFINITY)),
                wall.get("levels").list().stream().map(JsonPart::text).collect(Collectors.toSet()));
    }

    boolean isClearSecret() {
        return !stopsSight && kind.equals(Optional.of(Wall.Kind.SECRET));
    }

    boolean isLooseDoor() {
        return !stopsMovement
                && kind.filter(known -> known != Wall.Kind.CURTAIN && known != Wall.Kind.FOLIAGE)
                        .isPresent();
    }

    private static Wall.Kind asOutline(Wall.Kind kind) {
        return kind == Wall.Kind.WALL ? Wall.Kind.OBJECT : kind == Wall.Kind.CURTAIN ? Wall.Kind.FOLIAGE : kind;
    }

    boolean isLow(Meters height) {
        return height.value() <= EYES
                && kind.filter(Set.of(Wall.Kind.WALL, Wall.Kind.WINDOW, Wall.Kind.OBJECT)::contains)
                        .isPresent();
    }

    void addTo(WallCleanup plan, PicturePlacement frame, double square, Meters height) {
        Segment placed = frame.onBoard(
                new Point(line.from().x() / square, line.from().y() / square),
                new Point(line.to().x() / square, line.to().y() / square));
        kind.map(known -> new Wall(placed, isLow(height) ? Wall.Kind.LOW : known, height))
                .ifPresent(wall -> {
                    if (wall.isDoor()) {
                        plan.doorway(wall, state);
                    } else {
                        plan.wall(wall);
                    }
                });
    }
}

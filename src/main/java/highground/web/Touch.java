package highground.web;

import highground.board.Landmark;
import highground.board.Wall;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.view.map.MapView;
import highground.view.map.Token;
import highground.view.map.TouchTarget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a finger did at a point of the map. The page has no walls, so it is the host that finds what lies there. */
sealed interface Touch {
    record Tap(Point at, double cellPixels) implements Touch {}

    record Hold(Point at, double cellPixels) implements Touch {}

    /** The center is where the token's middle is held. */
    record Carry(String token, List<Cell> waypoints, Point center, boolean dropped) implements Touch {}

    record Aim(Point at, boolean lifted) implements Touch {}

    /** Types into a text field of the open card. */
    record Write(String key, String text) implements Touch {}

    /** Nothing for a tap beside the map. */
    default Optional<Intent> intent(MapView map, Stream<Field> fields) {
        return switch (this) {
            case Tap(Point at, double cellPixels) ->
                switch (target(at, map, cellPixels)) {
                    case TouchTarget.Figure(Token token) -> Optional.of(new Intent.TapToken(token.id()));
                    case TouchTarget.Door(Wall door) -> Optional.of(new Intent.TapDoor(door.line(), at));
                    case TouchTarget.OnLandmark(Landmark landmark) ->
                        Optional.of(new Intent.TapLandmark(landmark.at(), at));
                    case TouchTarget.Ground _, TouchTarget.Pointer _ ->
                        onMap(at, map, new Intent.TapGround(TouchTarget.aimedAt(at, map)));
                };
            case Hold(Point at, double cellPixels) ->
                switch (target(at, map, cellPixels)) {
                    case TouchTarget.Figure(Token token) -> Optional.of(new Intent.HoldToken(token.id()));
                    case TouchTarget.Door(Wall door) -> Optional.of(new Intent.HoldDoor(door.line(), at));
                    case TouchTarget.Ground _, TouchTarget.Pointer _, TouchTarget.OnLandmark _ ->
                        onMap(at, map, new Intent.HoldGround(at));
                };
            case Carry(String token, List<Cell> waypoints, Point center, boolean dropped) -> {
                Cell cell = TouchTarget.cornerUnder(center, map.sizeOf(token), map);
                yield Optional.of(
                        dropped
                                ? new Intent.Drop(token, waypoints, cell)
                                : new Intent.DragOver(token, waypoints, cell));
            }
            case Aim(Point at, boolean lifted) ->
                Optional.of(
                        lifted
                                ? new Intent.AimAt(TouchTarget.aimedAt(at, map))
                                : new Intent.AimOver(TouchTarget.aimedAt(at, map)));
            case Write(String key, String text) -> {
                Refusal.unless(
                        fields.anyMatch(field -> field instanceof Field.Words words
                                && words.key().equals(key)),
                        "There is no such text field.");
                yield Optional.of(new Intent.Choose(Values.of(key, text)));
            }
        };
    }

    private static TouchTarget target(Point at, MapView map, double cellPixels) {
        return TouchTarget.at(at, map, Math.clamp(cellPixels, 1, 1000), _ -> false);
    }

    private static Optional<Intent> onMap(Point at, MapView map, Intent intent) {
        return Optional.of(intent).filter(_ -> map.layout().board().contains(at.cell()));
    }
}

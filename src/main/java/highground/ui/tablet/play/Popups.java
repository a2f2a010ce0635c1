package highground.ui.tablet.play;

import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.commands.SetDoor;
import highground.combat.secrets.RevealDoor;
import highground.combat.secrets.RevealLandmark;
import highground.ui.tablet.parts.Desk;
import highground.view.Viewer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;

/** The small choices that belong to one spot on the map. */
final class Popups {
    private final Desk desk;
    private final MapPopup popup;

    Popups(Desk desk) {
        this.desk = desk;
        popup = new MapPopup(desk.map());
    }

    void hide() {
        popup.hide();
    }

    void door(Wall door, Point2D finger) {
        Doors doors = desk.encounter().layout().doors();
        Doors.State state = doors.state(door.line());
        boolean secret = door.kind() == Wall.Kind.SECRET && !doors.revealed().contains(door.line());
        Map<String, Command> choices = new LinkedHashMap<>();
        if (secret) {
            choices.put("Reveal", new RevealDoor(door.line(), true));
        }
        choices.put(
                state == Doors.State.OPEN ? "Close" : "Open",
                new SetDoor(door.line(), state == Doors.State.OPEN ? Doors.State.CLOSED : Doors.State.OPEN, true));
        choices.put(
                state == Doors.State.LOCKED ? "Unlock" : "Lock",
                new SetDoor(door.line(), state == Doors.State.LOCKED ? Doors.State.CLOSED : Doors.State.LOCKED, true));
        show(secret ? "Secret door" : "Door", "", choices, finger);
    }

    void landmark(Landmark landmark, Point2D finger) {
        Map<String, Command> choices = desk.viewer() == Viewer.GM
                ? Map.of(
                        landmark.hidden() ? "Reveal to the players" : "Hide from the players",
                        new RevealLandmark(landmark, landmark.hidden()))
                : Map.of();
        show(landmark.name(), landmark.note(), choices, finger);
    }

    private void show(String title, String note, Map<String, Command> choices, Point2D finger) {
        List<MapPopup.Choice> buttons = choices.entrySet().stream()
                .map(choice -> new MapPopup.Choice(choice.getKey(), () -> desk.send(choice.getValue())))
                .toList();
        popup.show(title, note, buttons, finger);
    }
}

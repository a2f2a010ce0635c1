package highground.seats.moves;

import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.OnFloor;
import highground.combat.commands.SetDoor;
import highground.combat.secrets.RevealDoor;
import highground.combat.secrets.RevealLandmark;
import highground.combat.secrets.RevealNote;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.seats.Permissions;
import highground.view.panels.MapMenuView;
import java.util.ArrayList;
import java.util.List;

/** The choices of one door or landmark, each with the command that it gives. */
public record MapMenu(Point at, String title, String note, List<Choice> choices) {
    public record Choice(String label, Command command) {}

    static boolean isUnfound(Layout layout, Segment door) {
        return !layout.doors().revealed().contains(door)
                && layout.board().wallsNear(door).stream()
                        .anyMatch(wall ->
                                wall.kind() == Wall.Kind.SECRET && wall.line().equals(door));
    }

    static MapMenu ofDoor(Layout layout, int floor, Segment door, Point at) {
        Doors.State state = layout.doors().state(door);
        boolean secret = isUnfound(layout, door);
        List<Choice> choices = new ArrayList<>();
        if (secret) {
            choices.add(new Choice("Reveal", new OnFloor(floor, new RevealDoor(door, true))));
        }
        choices.add(
                state == Doors.State.OPEN
                        ? new Choice("Close", new OnFloor(floor, new SetDoor(door, Doors.State.CLOSED)))
                        : new Choice("Open", new OnFloor(floor, new SetDoor(door, Doors.State.OPEN))));
        choices.add(
                state == Doors.State.LOCKED
                        ? new Choice("Unlock", new OnFloor(floor, new SetDoor(door, Doors.State.CLOSED)))
                        : new Choice("Lock", new OnFloor(floor, new SetDoor(door, Doors.State.LOCKED))));
        return new MapMenu(at, secret ? "Secret door" : "Door", "", choices);
    }

    static MapMenu ofLandmark(Permissions permissions, Landmark landmark, Point at) {
        Choice flip = new Choice(
                landmark.hidden() ? "Reveal to the players" : "Hide from the players",
                new RevealLandmark(landmark, landmark.hidden()));
        return landmark.name().isBlank()
                ? new MapMenu(
                        at,
                        "Note",
                        landmark.note(),
                        permissions.mayOverrule()
                                ? List.of(new Choice("Tell the players", new RevealNote(landmark)))
                                : List.of())
                : new MapMenu(
                        at, landmark.name(), landmark.note(), permissions.mayOverrule() ? List.of(flip) : List.of());
    }

    public MapMenuView view() {
        return new MapMenuView(
                at, title, note, choices.stream().map(Choice::label).toList());
    }
}

package highground.seats.moves;

import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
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
import java.util.function.BiConsumer;

/** The choices of one door or landmark, each with the command that it gives. */
public record MapMenu(Point at, String title, String note, List<Choice> choices) {
    public record Choice(String label, Command command) {}

    static boolean isUnfound(Layout layout, Segment door) {
        return !layout.doors().revealed().contains(door) && layout.board().hasSecretDoor(door);
    }

    static MapMenu ofDoor(Layout layout, int floor, Segment door, Point at) {
        boolean open = layout.doors().state(door) == Doors.State.OPEN;
        boolean locked = layout.doors().state(door) == Doors.State.LOCKED;
        boolean secret = isUnfound(layout, door);
        List<Choice> choices = new ArrayList<>();
        if (secret) {
            choices.add(new Choice("Reveal", new OnFloor(floor, new RevealDoor(door, true))));
        }
        BiConsumer<String, Doors.State> offer =
                (label, next) -> choices.add(new Choice(label, new OnFloor(floor, new SetDoor(door, next))));
        offer.accept(open ? "Close" : "Open", open ? Doors.State.CLOSED : Doors.State.OPEN);
        offer.accept(locked ? "Unlock" : "Lock", locked ? Doors.State.CLOSED : Doors.State.LOCKED);
        return new MapMenu(at, secret ? "Secret door" : "Door", "", choices);
    }

    static MapMenu ofLandmark(Permissions permissions, Landmark landmark, Point at) {
        boolean note = landmark.name().isBlank();
        Choice choice = note
                ? new Choice("Tell the players", new RevealNote(landmark))
                : new Choice(
                        landmark.hidden() ? "Reveal to the players" : "Hide from the players",
                        new RevealLandmark(landmark, landmark.hidden()));
        return new MapMenu(
                at,
                note ? "Note" : landmark.name(),
                landmark.note(),
                permissions.mayOverrule() ? List.of(choice) : List.of());
    }

    public MapMenuView view() {
        return new MapMenuView(
                at, title, note, choices.stream().map(Choice::label).toList());
    }
}

package highground.ui.tablet.play;

import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.commands.SetDoor;
import highground.combat.secrets.RevealDoor;
import highground.combat.secrets.RevealLandmark;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;

/** The small choices that belong to one spot on the map. */
final class Popups {
    private final Desk desk;
    private Optional<PopOver> open = Optional.empty();

    Popups(Desk desk) {
        this.desk = desk;
        // A popup hides by itself only while its window has the focus, which the TV's window may have taken.
        desk.map().addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> hide());
    }

    void hide() {
        open.ifPresent(popup -> popup.hide(Duration.ZERO));
        open = Optional.empty();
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
        hide();
        VBox content = new VBox(8, Parts.label(title, "heading"));
        content.setPadding(new Insets(12));
        content.setPrefWidth(300);
        if (!note.isEmpty()) {
            content.getChildren().add(Parts.label(note));
        }
        PopOver popup = new PopOver(content);
        HBox buttons = new HBox(6);
        choices.forEach((label, command) -> buttons.getChildren().add(Parts.wide(Parts.button(label, "", () -> {
            hide();
            desk.send(command);
        }))));
        content.getChildren().add(buttons);
        popup.setDetachable(false);
        popup.setAnimated(false);
        // Without a compositor whatever a popup leaves clear turns white, so it is a plain box.
        popup.setArrowSize(0);
        popup.setCornerRadius(0);
        // Else it would swallow the next touch on the map.
        popup.setConsumeAutoHidingEvents(false);
        Scene scene = desk.map().getScene();
        popup.getRoot().getStylesheets().setAll(scene.getRoot().getStylesheets());
        popup.getRoot().getStyleClass().add("root");
        Point2D at = scene.getRoot().localToScreen(finger.add(24, 0));
        popup.show(desk.map(), at.getX(), at.getY());
        open = Optional.of(popup);
    }
}

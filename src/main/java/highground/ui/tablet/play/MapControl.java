package highground.ui.tablet.play;

import highground.board.Landmark;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.ui.map.Camera;
import highground.ui.map.input.MapIntents;
import highground.view.ControlsView;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/** Passes what a finger did on the map to the seat, as intents. */
public final class MapControl implements MapIntents {
    private final Consumer<Intent> intents;
    private final Camera camera;
    private final BooleanSupplier dismissForm;
    private final Consumer<Lesson> learned;
    private Set<String> movable = Set.of();
    private Set<String> turnable = Set.of();

    /** @param dismissForm closes a menu or form that is open beside the map, and answers whether there was one */
    public MapControl(Consumer<Intent> intents, Camera camera, BooleanSupplier dismissForm, Consumer<Lesson> learned) {
        this.intents = intents;
        this.camera = camera;
        this.dismissForm = dismissForm;
        this.learned = learned;
    }

    public void allow(ControlsView controls) {
        movable = controls.movable();
        turnable = controls.turnable();
    }

    @Override
    public boolean grabbed(String token) {
        intents.accept(new Intent.Grab(token));
        return movable.contains(token);
    }

    @Override
    public void dragged(String token, List<Cell> waypoints, Cell over) {
        // A map that had stepped aside for a panel must not step back under the finger.
        camera.stay();
        dismiss();
        intents.accept(new Intent.DragOver(token, waypoints, over));
    }

    @Override
    public void dropped(String token, List<Cell> waypoints, Cell over) {
        dragged(token, waypoints, over);
        intents.accept(new Intent.Drop(token, waypoints, over));
        learned.accept(Lesson.DRAG);
    }

    @Override
    public void rested(String token) {
        intents.accept(new Intent.Rest(token));
    }

    @Override
    public void letGo(String token) {
        intents.accept(new Intent.LetGo(token));
    }

    @Override
    public boolean mayTurn(String token) {
        return turnable.contains(token);
    }

    @Override
    public void turned(String token, Facing facing) {
        intents.accept(new Intent.Turn(token, facing));
    }

    @Override
    public void tappedToken(String token, Point2D finger) {
        dismiss();
        intents.accept(new Intent.TapToken(token));
    }

    @Override
    public void heldToken(String token) {
        learned.accept(Lesson.HOLD);
        intents.accept(new Intent.HoldToken(token));
    }

    @Override
    public void tappedGround(Cell cell, Point2D finger) {
        if (!dismissForm.getAsBoolean()) {
            intents.accept(new Intent.TapGround(cell));
        }
    }

    @Override
    public void heldGround(Point at) {
        intents.accept(new Intent.HoldGround(at));
    }

    @Override
    public void tappedDoor(Wall door, Point2D finger) {
        intents.accept(new Intent.TapDoor(door.line(), camera.toMap(finger)));
    }

    @Override
    public void heldDoor(Wall door, Point2D finger) {
        intents.accept(new Intent.HoldDoor(door.line(), camera.toMap(finger)));
    }

    @Override
    public void tappedLandmark(Landmark landmark, Point2D finger) {
        intents.accept(new Intent.TapLandmark(landmark.at(), camera.toMap(finger)));
    }

    private void dismiss() {
        boolean _ = dismissForm.getAsBoolean();
    }
}

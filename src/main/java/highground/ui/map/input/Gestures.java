package highground.ui.map.input;

import highground.board.Landmark;
import highground.board.TokenPlacement;
import highground.board.Wall;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.ui.map.Camera;
import highground.view.map.MapView;
import highground.view.map.Token;
import highground.view.map.TouchTarget;
import highground.view.map.TouchTiming;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * Turns pointers into intents. One pointer leads; a second matters only once it moves, and then only as a pinch, so a
 * sleeve on the glass changes nothing. Positions are in scene pixels and times in milliseconds.
 */
final class Gestures {
    static final double SLOP = TouchTiming.USUAL.slop();
    static final long HOLD = TouchTiming.USUAL.hold();

    private final GestureSurface surface;
    private final MapIntents intents;
    private final Map<Integer, Contact> contacts = new HashMap<>();
    private State state = new Idle();
    private int leader;
    private @Nullable StrokeTool tool;

    private record Contact(Point2D start, Point2D at) {
        boolean hasMoved() {
            return start.distance(at) > SLOP;
        }
    }

    private sealed interface State {}

    private record Idle() implements State {}

    /** Not yet a tap, a hold or a drag. */
    private record Pressed(TouchTarget target, boolean grabbed, long since) implements State {}

    private record Dragging(TokenDrag drag) implements State {}

    private record Turning(Token token) implements State {}

    private record Stroking(StrokeTool tool) implements State {}

    private record Panning() implements State {}

    private record Pinching(int second) implements State {}

    Gestures(GestureSurface surface, MapIntents intents) {
        this.surface = surface;
        this.intents = intents;
    }

    void use(@Nullable StrokeTool next) {
        if (!Objects.equals(next, tool)) {
            cancel();
            tool = next;
        }
    }

    /** Whether time alone could change anything. */
    boolean needsTicks() {
        return state instanceof Pressed || state instanceof Dragging;
    }

    void down(int pointer, Point2D at, long now) {
        if (contacts.containsKey(pointer)) {
            // Its release was lost.
            cancel();
        }
        contacts.put(pointer, new Contact(at, at));
        Optional<MapView> view = surface.view();
        if (!(state instanceof Idle) || view.isEmpty()) {
            return;
        }
        leader = pointer;
        StrokeTool brush = tool;
        if (brush != null) {
            state = new Stroking(brush);
            brush.began(onMap(at));
        } else {
            TouchTarget target =
                    TouchTarget.at(onMap(at), view.get(), surface.camera().cellPixels(), intents::mayTurn);
            boolean grabbed = target instanceof TouchTarget.Figure(Token token) && intents.grabbed(token.id());
            state = new Pressed(target, grabbed, now);
        }
    }

    /** A pointer that can only pan, as the middle button of a mouse does. */
    void downToPan(int pointer, Point2D at) {
        if (state instanceof Idle) {
            contacts.put(pointer, new Contact(at, at));
            leader = pointer;
            state = new Panning();
        }
    }

    void move(int pointer, Point2D at, long now) {
        Contact before = contacts.get(pointer);
        if (before == null) {
            return;
        }
        Contact contact = new Contact(before.start(), at);
        contacts.put(pointer, contact);
        if (state instanceof Pinching(int second)) {
            Contact other = contacts.get(pointer == leader ? second : leader);
            if (other != null && (pointer == leader || pointer == second)) {
                pinch(before.at(), at, other.at());
            }
        } else if (pointer == leader) {
            lead(before.at(), contact, now);
        } else if (contact.hasMoved()
                && (state instanceof Pressed || state instanceof Panning || state instanceof Stroking)) {
            abandon();
            state = new Pinching(pointer);
        }
    }

    private void lead(Point2D from, Contact contact, long now) {
        switch (state) {
            case Pressed pressed -> {
                if (contact.hasMoved()) {
                    state = switch (pressed.target()) {
                        case TouchTarget.Figure(Token token)
                        when pressed.grabbed() ->
                            new Dragging(new TokenDrag(surface, intents, token, contact.start(), now));
                        case TouchTarget.Pointer(Token token) -> new Turning(token);
                        default -> new Panning();
                    };
                    lead(contact.start(), contact, now);
                }
            }
            case Dragging(TokenDrag drag) -> drag.moveTo(contact.at(), now);
            case Turning(Token token) -> surface.turn(token.id(), facing(token, contact.at()));
            case Stroking(StrokeTool brush) -> brush.moved(onMap(contact.at()));
            case Panning _ ->
                surface.camera()
                        .panBy(contact.at().getX() - from.getX(), contact.at().getY() - from.getY());
            case Idle _, Pinching _ -> {}
        }
    }

    private void pinch(Point2D from, Point2D to, Point2D other) {
        Camera camera = surface.camera();
        if (Math.min(from.distance(other), to.distance(other)) > 2 * SLOP) {
            Point2D middle = camera.viewport().toPane(onMap(from.midpoint(other)));
            camera.zoomAbout(to.distance(other) / from.distance(other), middle.getX(), middle.getY());
        }
        camera.panBy((to.getX() - from.getX()) / 2, (to.getY() - from.getY()) / 2);
    }

    void up(int pointer, Point2D at, long now) {
        Contact last = contacts.get(pointer);
        if (last != null && pointer == leader && !last.at().equals(at)) {
            move(pointer, at, now);
        }
        Contact contact = contacts.remove(pointer);
        if (contact == null) {
            return;
        }
        if (state instanceof Pinching(int second) && (pointer == leader || pointer == second)) {
            leader = pointer == leader ? second : leader;
            state = new Panning();
        } else if (pointer == leader) {
            finish(contact);
        }
    }

    private void finish(Contact contact) {
        State ended = state;
        state = new Idle();
        switch (ended) {
            case Pressed pressed -> {
                letGo(pressed);
                tap(beneathPointer(pressed.target(), contact.start()), contact.start());
            }
            case Dragging(TokenDrag drag) -> drag.drop();
            case Turning(Token token) -> {
                surface.turn(token.id(), null);
                Facing facing = facing(token, contact.at());
                if (facing != token.facing()) {
                    intents.turned(token.id(), facing);
                }
            }
            case Stroking(StrokeTool brush) -> brush.ended(onMap(contact.at()));
            case Idle _, Panning _, Pinching _ -> {}
        }
    }

    /** A figure that has walked up to a door has its pointer on that door, and only a drag is meant for the pointer. */
    private TouchTarget beneathPointer(TouchTarget target, Point2D at) {
        return surface.view()
                .filter(_ -> target instanceof TouchTarget.Pointer)
                .map(view -> TouchTarget.at(onMap(at), view, surface.camera().cellPixels(), _ -> false))
                .filter(TouchTarget.Door.class::isInstance)
                .orElse(target);
    }

    private void tap(TouchTarget target, Point2D at) {
        switch (target) {
            case TouchTarget.Figure(Token token) -> intents.tappedToken(token.id(), at);
            case TouchTarget.Door(Wall door) -> intents.tappedDoor(door, at);
            case TouchTarget.OnLandmark(Landmark landmark) -> intents.tappedLandmark(landmark, at);
            case TouchTarget.Ground _, TouchTarget.Pointer _ -> {
                if (isOnBoard(at)) {
                    intents.tappedGround(
                            new TokenPlacement(surface.view().orElseThrow().layout()).cellAt(onMap(at)), at);
                }
            }
        }
    }

    void tick(long now) {
        Contact contact = contacts.get(leader);
        if (state instanceof Dragging(TokenDrag drag)) {
            drag.tick(now);
        } else if (state instanceof Pressed pressed && contact != null && now - pressed.since() >= HOLD) {
            abandon();
            hold(beneathPointer(pressed.target(), contact.start()), contact.start());
        }
    }

    private void hold(TouchTarget target, Point2D at) {
        switch (target) {
            case TouchTarget.Figure(Token token) -> intents.heldToken(token.id());
            case TouchTarget.Pointer(Token token) -> intents.heldToken(token.id());
            case TouchTarget.Door(Wall door) -> intents.heldDoor(door, at);
            case TouchTarget.Ground _, TouchTarget.OnLandmark _ -> {
                if (isOnBoard(at)) {
                    intents.heldGround(onMap(at));
                }
            }
        }
    }

    /** Ends whatever is going on with no effect, and forgets every pointer. */
    void cancel() {
        contacts.clear();
        abandon();
    }

    private void abandon() {
        State ended = state;
        state = new Idle();
        switch (ended) {
            case Pressed pressed -> letGo(pressed);
            case Dragging(TokenDrag drag) -> drag.cancel();
            case Turning(Token token) -> surface.turn(token.id(), null);
            case Stroking(StrokeTool brush) -> brush.cancelled();
            case Idle _, Panning _, Pinching _ -> {}
        }
    }

    private void letGo(Pressed pressed) {
        if (pressed.grabbed() && pressed.target() instanceof TouchTarget.Figure(Token token)) {
            intents.letGo(token.id());
        }
    }

    private Facing facing(Token token, Point2D at) {
        return Facing.toward(token.cells().center(), onMap(at));
    }

    private boolean isOnBoard(Point2D at) {
        return surface.view()
                .filter(view -> view.layout().board().contains(onMap(at).cell()))
                .isPresent();
    }

    private Point onMap(Point2D at) {
        return surface.camera().toMap(at);
    }
}

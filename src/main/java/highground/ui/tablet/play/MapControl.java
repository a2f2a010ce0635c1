package highground.ui.tablet.play;

import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Order;
import highground.combat.Posture;
import highground.combat.Side;
import highground.combat.commands.Face;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.table.Cards;
import highground.ui.map.MapIntents;
import highground.ui.tablet.card.Questions;
import highground.ui.tablet.figure.HandBar;
import highground.ui.tablet.parts.Desk;
import highground.view.DragView;
import highground.view.LiveView;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** Turns what a finger did on the map into previews, commands and panels. */
public final class MapControl implements MapIntents {
    private final Desk desk;
    private final Surroundings screen;
    private final Moving moving;
    private final Popups popups;
    /** Whoever was tapped and now waits for a cell, with the cell that was tapped once already. */
    private Optional<String> armed = Optional.empty();

    private Optional<Cell> proposed = Optional.empty();

    public MapControl(Desk desk, Surroundings screen) {
        this.desk = desk;
        this.screen = screen;
        moving = new Moving(desk, screen::showRunningTotal);
        popups = new Popups(desk);
    }

    /** Any move in the making was planned on a state that is gone. */
    public void reset() {
        popups.hide();
        moving.cancel();
        if (armed.isPresent()) {
            desk.map().select(Set.of());
        }
        armed = Optional.empty();
        proposed = Optional.empty();
    }

    private Optional<HandBar> hand() {
        return screen.bar().filter(HandBar.class::isInstance).map(HandBar.class::cast);
    }

    private boolean questionOpen() {
        return screen.panel().filter(Questions::isQuestion).isPresent();
    }

    private Optional<Figure> acting() {
        Encounter seen = desk.encounter();
        return seen.rules().order(seen).turn().flatMap(seen::find);
    }

    /** In table mode only the acting party figure responds, or outside a fight any of the party. */
    private boolean responds(String id) {
        Encounter seen = desk.encounter();
        Order order = seen.rules().order(seen);
        return seen.find(id)
                .filter(figure -> desk.viewer() == Viewer.GM
                        || (figure.side().equals(Side.PARTY) && (!order.fighting() || order.isTurnOf(id))))
                .isPresent();
    }

    @Override
    public boolean grabbed(String token) {
        if (questionOpen() || !responds(token)) {
            return false;
        }
        // An open card keeps its line on the map until the touch proves to be a drag.
        if (hand().isEmpty()
                && screen.panel().filter(panel -> !panel.staysDuringPlay()).isEmpty()
                && !isTarget(token)) {
            moving.begin(token);
        }
        return true;
    }

    private boolean isTarget(String token) {
        Encounter seen = desk.encounter();
        return armed.flatMap(seen::find).filter(seen.figure(token)::opposes).isPresent();
    }

    @Override
    public void dragged(String token, List<Cell> waypoints, Cell over) {
        if (desk.encounter().find(token).isEmpty()) {
            return;
        }
        if (hand().isPresent()) {
            DragView lifted = new DragView(
                    token,
                    over,
                    desk.encounter().figure(token).facing(),
                    List.of(),
                    List.of(),
                    "",
                    "",
                    0,
                    Optional.empty(),
                    "");
            desk.showLive(viewer ->
                    viewer == Viewer.GM ? LiveView.ofDrag(Optional.empty(), Optional.of(lifted)) : LiveView.NONE);
            return;
        }
        if (!moving.who().equals(Optional.of(token)) || armed.isPresent()) {
            reset();
            desk.map().camera().stay();
            screen.dismissPanel();
            moving.begin(token);
        }
        moving.moveTo(waypoints, over);
    }

    @Override
    public void dropped(String token, List<Cell> waypoints, Cell over) {
        dragged(token, waypoints, over);
        hand().ifPresentOrElse(
                        hand -> {
                            if (desk.encounter()
                                    .find(token)
                                    .filter(figure -> !figure.at().equals(over))
                                    .isPresent()) {
                                desk.send(new PlaceFigures(hand.carriedWith(token), over));
                            }
                            desk.clearLive();
                        },
                        moving::drop);
        screen.learned(Surroundings.Lesson.DRAG);
    }

    @Override
    public void letGo(String token) {
        if (hand().isPresent()) {
            desk.clearLive();
        } else if (!isStillArmed(token)) {
            moving.cancel();
        }
    }

    private boolean isStillArmed(String token) {
        return armed.isPresent() && armed.equals(moving.who()) && !armed.get().equals(token);
    }

    @Override
    public boolean mayTurn(String token) {
        Encounter seen = desk.encounter();
        return !questionOpen()
                && responds(token)
                && (hand().isPresent()
                        || Refusal.of(() -> seen.rules().checkMayTurn(seen, seen.figure(token)))
                                .isEmpty());
    }

    @Override
    public void turned(String token, Facing facing) {
        if (desk.encounter()
                .find(token)
                .filter(figure -> figure.facing() != facing)
                .isPresent()) {
            desk.send(new Face(token, facing, hand().isPresent()));
        }
    }

    @Override
    public void tappedToken(String token, Point2D finger) {
        Encounter seen = desk.encounter();
        if (seen.find(token).isEmpty()
                || Stream.of(screen.panel(), screen.bar())
                        .flatMap(Optional::stream)
                        .anyMatch(panel -> panel.tappedToken(token))) {
            return;
        }
        Figure tapped = seen.figure(token);
        Optional<Figure> attacker = armed.flatMap(seen::find)
                .or(this::acting)
                .filter(figure -> responds(figure.id()) && figure.opposes(tapped));
        if (armed.isPresent() && tapped.posture() == Posture.OUT && !armed.get().equals(token)) {
            propose(tapped.at());
        } else if (attacker.isPresent() && seen.rules().order(seen).fighting()) {
            strike(attacker.get(), tapped);
        } else if (armed.equals(Optional.of(token))) {
            reset();
        } else if (responds(token) && tapped.posture() != Posture.OUT) {
            arm(token);
        } else {
            screen.openFigure(token);
        }
    }

    private void arm(String token) {
        reset();
        screen.dismissPanel();
        armed = Optional.of(token);
        desk.map().select(Set.of(token));
        moving.begin(token);
    }

    private void strike(Figure attacker, Figure target) {

        if (armed.isPresent()) {
            propose(target.at());
            if (armed.isEmpty() || moving.wouldStrikeAfterMoving()) {
                return;
            }
        }
        reset();
        desk.perform(Cards.attack(attacker.id(), target.id()));
    }

    /** The first tap on a cell shows the move, and the second makes it. */
    private void propose(Cell cell) {
        String who = armed.orElseThrow();
        if (!moving.who().equals(armed)) {
            moving.begin(who);
        }
        moving.moveTo(List.of(), cell);
        if (proposed.equals(Optional.of(cell))) {
            armed = Optional.empty();
            proposed = Optional.empty();
            desk.map().select(Set.of());
            moving.drop();
        } else {
            proposed = Optional.of(cell);
        }
    }

    @Override
    public void heldToken(String token) {
        if (!questionOpen()) {
            screen.learned(Surroundings.Lesson.HOLD);
            screen.openFigure(token);
        }
    }

    @Override
    public void tappedGround(Cell cell, Point2D finger) {
        if (armed.isPresent()) {
            propose(cell);
        } else if (screen.panel().filter(panel -> !panel.staysDuringPlay()).isPresent()) {
            screen.dismissPanel();
        } else {
            hand().ifPresent(hand -> hand.tappedGround(cell));
        }
    }

    @Override
    public void heldGround(Point at) {
        screen.ping(at);
    }

    @Override
    public void tappedDoor(Wall door, Point2D finger) {
        if (armed.isPresent()) {
            propose(desk.map().camera().toMap(finger).cell());
        } else if (door.kind() == Wall.Kind.SECRET
                && !desk.encounter().layout().doors().revealed().contains(door.line())) {
            // A stray tap must not give a secret away.
            heldDoor(door, finger);
        } else {
            boolean open = desk.encounter().layout().doors().state(door.line()) == Doors.State.OPEN;
            if (desk.send(new SetDoor(door.line(), open ? Doors.State.CLOSED : Doors.State.OPEN, false))
                    && !open
                    && desk.encounter().layout().doors().state(door.line()) != Doors.State.OPEN) {
                desk.say(
                        desk.viewer() == Viewer.GM
                                ? "The door is locked. Hold it to unlock it."
                                : "The door is locked.",
                        finger);
            }
        }
    }

    @Override
    public void heldDoor(Wall door, Point2D finger) {
        if (desk.viewer() == Viewer.GM) {
            popups.door(door, finger);
        } else {
            screen.ping(door.line().at(0.5));
        }
    }

    @Override
    public void tappedLandmark(Landmark landmark, Point2D finger) {
        if (armed.isPresent() || hand().isPresent()) {
            tappedGround(desk.map().camera().toMap(finger).cell(), finger);
        } else {
            popups.landmark(landmark, finger);
        }
    }
}

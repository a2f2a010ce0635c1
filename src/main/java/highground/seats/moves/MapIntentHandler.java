package highground.seats.moves;

import highground.board.Doors;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.OnFloor;
import highground.combat.commands.Face;
import highground.combat.commands.TryDoor;
import highground.combat.commands.TurnByHand;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.seats.CommandSender;
import highground.seats.Intent;
import highground.seats.Permissions;
import highground.seats.cards.OpenPanels;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a touch on the map means, given what the seat holds and has open. */
public final class MapIntentHandler {
    private final CommandSender sender;
    private final ShownFloor shown;
    private final PendingMove move;
    private final GmHand hand;
    private final OpenPanels panels;
    private final Consumer<Point> ping;
    private Optional<MapMenu> menu = Optional.empty();

    public MapIntentHandler(
            CommandSender sender,
            ShownFloor shown,
            PendingMove move,
            GmHand hand,
            OpenPanels panels,
            Consumer<Point> ping) {
        this.sender = sender;
        this.shown = shown;
        this.move = move;
        this.hand = hand;
        this.panels = panels;
        this.ping = ping;
    }

    public Optional<MapMenu> menu() {
        return menu;
    }

    public void closeSpot() {
        menu = Optional.empty();
    }

    public void handle(Intent.OnMap intent, int revision) {
        closeSpot();
        switch (intent) {
            case Intent.Grab(String token) -> grab(token);
            case Intent.DragOver(String token, List<Cell> waypoints, Cell cell) -> drag(token, waypoints, cell);
            case Intent.Drop(String token, List<Cell> waypoints, Cell cell) -> drop(token, waypoints, cell, revision);
            case Intent.Rest(String token) -> {
                if (move.isDragging(token)) {
                    move.rest();
                }
            }
            case Intent.ShowFloor(int floor) -> {
                shown.show(floor);
                move.floorPicked();
            }
            case Intent.LetGo(String token) -> {
                hand.letGo();
                move.letGo(token);
            }
            case Intent.Turn(String token, Facing facing) -> {
                move.reset();
                sender.send(hand.isOut() ? new TurnByHand(token, facing) : new Face(token, facing));
            }
            case Intent.TapToken(String token) ->
                sender.seen().find(token).ifPresent(figure -> tapToken(figure, revision));
            case Intent.HoldToken(String token) -> {
                if (sender.question().isEmpty()) {
                    inspect(token);
                }
            }
            case Intent.TapGround(Cell cell) -> tapGround(cell, revision);
            case Intent.AimOver(Cell cell) -> panels.aimOver(aimed(cell));
            case Intent.AimAt(Cell cell) -> panels.aimAt(aimed(cell));
            case Intent.HoldGround(Point at) -> ping.accept(at);
            case Intent.TapDoor(Segment door, Point at) -> tapDoor(door, at, revision);
            case Intent.HoldDoor(Segment door, Point at) -> holdDoor(door, at);
            case Intent.TapLandmark(Cell cell, Point at) -> tapLandmark(cell, at, revision);
        }
    }

    /** A marked token is aimed at like any other. */
    private Cell aimed(Cell column) {
        Encounter seen = sender.seen();
        return seen.floors().count() == 1
                ? column.flat()
                : sender.table().screen(sender.viewer(), shown.get()).map().tokens().stream()
                        .filter(token -> token.cells().contains(column))
                        .min(Comparator.comparing(token -> token.perch().isMarked()))
                        .map(token -> column.on(seen.figure(token.id()).at().floor()))
                        .orElseGet(() -> shown.surface(column));
    }

    private boolean mayDrag(String token) {
        return sender.question().isEmpty() && sender.permissions().mayMove(token);
    }

    /** An open card keeps its line on the map, and an armed figure its route, until the touch proves to be a drag. */
    private void grab(String token) {
        if (!mayDrag(token)) {
            sender.seen()
                    .find(token)
                    .ifPresent(figure -> sender.say(sender.permissions().whyNotMove(figure)));
        } else if (!hand.isOut() && !panels.isOpen() && move.armed().isEmpty()) {
            move.begin(token);
        }
    }

    private boolean drag(String token, List<Cell> waypoints, Cell cell) {
        if (!move.isDragging(token)) {
            if (!mayDrag(token)) {
                return false;
            }
            if (hand.isOut()) {
                hand.carry(token, shown.surface(cell));
                return true;
            }
            move.reset();
            panels.putAway();
            move.begin(token);
        }
        move.moveTo(waypoints, cell);
        return true;
    }

    private void drop(String token, List<Cell> waypoints, Cell cell, int revision) {
        if (!drag(token, waypoints, cell)) {
            return;
        }
        if (hand.isOut()) {
            hand.drop(token, shown.surface(cell));
        } else {
            move.drop(revision).ifPresent(panels::take);
        }
    }

    private void tapToken(Figure tapped, int revision) {
        if (panels.isAiming()) {
            panels.aimAt(tapped.at());
            return;
        }
        if (panels.pickOnCard(tapped)) {
            return;
        }
        if (hand.isOut()) {
            hand.toggle(tapped.id());
            return;
        }
        Encounter seen = sender.seen();
        Permissions permissions = sender.permissions();
        // Only an enemy is attacked by a tap. Anyone else takes a choice from a list, so that it is never a slip.
        Optional<Figure> attacker = move.armed()
                .flatMap(seen::find)
                .or(seen::acting)
                .filter(figure -> permissions.mayMove(figure.id()) && figure.opposes(tapped));
        if (move.armed().equals(Optional.of(tapped.id()))) {
            move.reset();
        } else if (move.armed().isPresent() && tapped.isOut()) {
            tapGround(tapped.at(), revision);
        } else if (attacker.isPresent()
                && seen.rules().hasAttacks()
                && seen.order().fighting()) {
            strike(attacker.get(), tapped, revision);
        } else if (permissions.mayMove(tapped.id()) && !tapped.isOut()) {
            panels.putAway();
            move.arm(tapped.id());
        } else {
            inspect(tapped.id());
        }
    }

    private void inspect(String token) {
        move.reset();
        panels.inspect(List.of(token));
    }

    private void strike(Figure attacker, Figure target, int revision) {
        if (move.armed().isPresent()) {
            if (move.propose(target)) {
                move.drop(revision).ifPresent(panels::take);
                return;
            }
            if (move.wouldStrikeAfterMoving()) {
                return;
            }
        }
        move.reset();
        panels.take(sender.seen().rules().attackOn(sender.seen(), attacker, target));
    }

    /** The first tap on a cell shows the armed figure's move, and the second makes it. */
    private void tapGround(Cell cell, int revision) {
        if (move.armed().isPresent()) {
            if (move.propose(cell)) {
                move.drop(revision).ifPresent(panels::take);
            }
        } else if (panels.isAiming()) {
            panels.aimAt(aimed(cell));
        } else if (panels.isOpen()) {
            panels.putAway();
        } else {
            hand.placeAt(shown.surface(cell));
        }
    }

    private void tapDoor(Segment door, Point at, int revision) {
        if (move.armed().isPresent()) {
            tapGround(at.cell(), revision);
        } else if (MapMenu.isUnfound(layoutOf(door), door)) {
            // A stray tap must not give a secret away.
            holdDoor(door, at);
        } else {
            boolean open = !isOpen(door);
            Optional<String> refusal =
                    Refusal.of(() -> sender.send(new OnFloor(shown.floorOf(door), new TryDoor(door, open))));
            if (refusal.isPresent() || (open && !isOpen(door))) {
                sender.say(
                        refusal.orElse(
                                sender.permissions().mayOverrule()
                                        ? "The door is locked. Hold it to unlock it."
                                        : "The door is locked."),
                        at);
            }
        }
    }

    private boolean isOpen(Segment door) {
        return layoutOf(door).doors().state(door) == Doors.State.OPEN;
    }

    private Layout layoutOf(Segment door) {
        return sender.seen().floors().get(shown.floorOf(door)).layout();
    }

    private void holdDoor(Segment door, Point at) {
        if (sender.permissions().mayOverrule()) {
            menu = Optional.of(MapMenu.ofDoor(layoutOf(door), shown.floorOf(door), door, at));
        } else {
            ping.accept(door.at(0.5));
        }
    }

    private void tapLandmark(Cell cell, Point at, int revision) {
        if (move.armed().isPresent() || hand.isOut()) {
            tapGround(at.cell(), revision);
        } else {
            menu = sender.seen().landmarks().stream()
                    .filter(landmark -> landmark.at().equals(cell))
                    .findFirst()
                    .map(landmark -> MapMenu.ofLandmark(sender.permissions(), landmark, at));
        }
    }
}

package highground.seats;

import highground.board.Doors;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.OnFloor;
import highground.combat.Posture;
import highground.combat.commands.Face;
import highground.combat.commands.TryDoor;
import highground.combat.commands.TurnByHand;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.table.Cards;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a touch on the map means, given what the seat holds and has open. */
final class MapPlay {
    private final Voice voice;
    private final ShownFloor shown;
    private final Moving moving;
    private final Hand hand;
    private final Opened opened;
    private final Consumer<Point> ping;
    private Optional<Spot> spot = Optional.empty();

    MapPlay(Voice voice, ShownFloor shown, Moving moving, Hand hand, Opened opened, Consumer<Point> ping) {
        this.voice = voice;
        this.shown = shown;
        this.moving = moving;
        this.hand = hand;
        this.opened = opened;
        this.ping = ping;
    }

    Optional<Spot> spot() {
        return spot;
    }

    void closeSpot() {
        spot = Optional.empty();
    }

    void handle(Intent.OnMap intent, int revision) {
        closeSpot();
        switch (intent) {
            case Intent.Grab(String token) -> grab(token);
            case Intent.DragOver(String token, List<Cell> waypoints, Cell cell) -> drag(token, waypoints, cell);
            case Intent.Drop(String token, List<Cell> waypoints, Cell cell) -> drop(token, waypoints, cell, revision);
            case Intent.Rest(String token) -> {
                if (moving.isDragging(token)) {
                    moving.rest();
                }
            }
            case Intent.ShowFloor(int floor) -> {
                shown.show(floor);
                moving.floorPicked();
            }
            case Intent.LetGo(String token) -> {
                hand.letGo();
                moving.letGo(token);
            }
            case Intent.Turn(String token, Facing facing) -> {
                moving.reset();
                voice.send(hand.isOut() ? new TurnByHand(token, facing) : new Face(token, facing));
            }
            case Intent.TapToken(String token) ->
                voice.seen().find(token).ifPresent(figure -> tapToken(figure, revision));
            case Intent.HoldToken(String token) -> {
                if (voice.question().isEmpty()) {
                    inspect(token);
                }
            }
            case Intent.TapGround(Cell cell) -> tapGround(cell, revision);
            case Intent.AimOver(Cell cell) -> opened.aimOver(aimed(cell));
            case Intent.AimAt(Cell cell) -> opened.aimAt(aimed(cell));
            case Intent.HoldGround(Point at) -> ping.accept(at);
            case Intent.TapDoor(Segment door, Point at) -> tapDoor(door, at, revision);
            case Intent.HoldDoor(Segment door, Point at) -> holdDoor(door, at);
            case Intent.TapLandmark(Cell cell, Point at) -> tapLandmark(cell, at, revision);
        }
    }

    /** A marked token is aimed at like any other. */
    private Cell aimed(Cell column) {
        Encounter seen = voice.seen();
        return seen.floors().count() == 1
                ? column.flat()
                : voice.table().screen(voice.viewer(), shown.get()).map().tokens().stream()
                        .filter(token -> token.cells().contains(column))
                        .min(Comparator.comparing(token -> token.perch().isMarked()))
                        .map(token -> column.on(seen.figure(token.id()).at().floor()))
                        .orElseGet(() -> shown.surface(column));
    }

    private boolean mayDrag(String token) {
        return voice.question().isEmpty() && voice.permissions().mayMove(token);
    }

    /** An open card keeps its line on the map, and an armed figure its route, until the touch proves to be a drag. */
    private void grab(String token) {
        if (!mayDrag(token)) {
            voice.seen()
                    .find(token)
                    .ifPresent(figure -> voice.say(voice.permissions().whyNotMove(figure)));
        } else if (!hand.isOut() && !opened.isOpen() && moving.armed().isEmpty()) {
            moving.begin(token);
        }
    }

    private boolean drag(String token, List<Cell> waypoints, Cell cell) {
        if (!moving.isDragging(token)) {
            if (!mayDrag(token)) {
                return false;
            }
            if (hand.isOut()) {
                hand.carry(token, shown.surface(cell));
                return true;
            }
            moving.reset();
            opened.putAway();
            moving.begin(token);
        }
        moving.moveTo(waypoints, cell);
        return true;
    }

    private void drop(String token, List<Cell> waypoints, Cell cell, int revision) {
        if (!drag(token, waypoints, cell)) {
            return;
        }
        if (hand.isOut()) {
            hand.drop(token, shown.surface(cell));
        } else {
            moving.drop(revision).ifPresent(opened::take);
        }
    }

    private void tapToken(Figure tapped, int revision) {
        if (opened.isAiming()) {
            opened.aimAt(tapped.at());
            return;
        }
        if (opened.pickOnCard(tapped)) {
            return;
        }
        if (hand.isOut()) {
            hand.toggle(tapped.id());
            return;
        }
        Encounter seen = voice.seen();
        Permissions permissions = voice.permissions();
        // Only an enemy is attacked by a tap. Anyone else takes a choice from a list, so that it is never a slip.
        Optional<Figure> attacker = moving.armed()
                .flatMap(seen::find)
                .or(voice::acting)
                .filter(figure -> permissions.mayMove(figure.id()) && figure.opposes(tapped));
        if (moving.armed().equals(Optional.of(tapped.id()))) {
            moving.reset();
        } else if (moving.armed().isPresent() && tapped.posture() == Posture.OUT) {
            tapGround(tapped.at(), revision);
        } else if (attacker.isPresent()
                && seen.rules().hasAttacks()
                && seen.rules().order(seen).fighting()) {
            strike(attacker.get(), tapped, revision);
        } else if (permissions.mayMove(tapped.id()) && tapped.posture() != Posture.OUT) {
            opened.putAway();
            moving.arm(tapped.id());
        } else {
            inspect(tapped.id());
        }
    }

    private void inspect(String token) {
        moving.reset();
        opened.inspect(List.of(token));
    }

    private void strike(Figure attacker, Figure target, int revision) {
        if (moving.armed().isPresent()) {
            if (moving.propose(target)) {
                moving.drop(revision).ifPresent(opened::take);
                return;
            }
            if (moving.wouldStrikeAfterMoving()) {
                return;
            }
        }
        moving.reset();
        opened.take(Cards.attack(attacker.id(), target.id()));
    }

    /** The first tap on a cell shows the armed figure's move, and the second makes it. */
    private void tapGround(Cell cell, int revision) {
        if (moving.armed().isPresent()) {
            if (moving.propose(cell)) {
                moving.drop(revision).ifPresent(opened::take);
            }
        } else if (opened.isAiming()) {
            opened.aimAt(aimed(cell));
        } else if (opened.isOpen()) {
            opened.putAway();
        } else {
            hand.placeAt(shown.surface(cell));
        }
    }

    private void tapDoor(Segment door, Point at, int revision) {
        if (moving.armed().isPresent()) {
            tapGround(at.cell(), revision);
        } else if (Spot.isUnfound(layoutOf(door), door)) {
            // A stray tap must not give a secret away.
            holdDoor(door, at);
        } else {
            boolean open = !isOpen(door);
            Optional<String> refusal =
                    Refusal.of(() -> voice.send(new OnFloor(shown.floorOf(door), new TryDoor(door, open))));
            if (refusal.isPresent() || (open && !isOpen(door))) {
                voice.say(
                        refusal.orElse(
                                voice.permissions().mayOverrule()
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
        return voice.seen().floors().get(shown.floorOf(door)).layout();
    }

    private void holdDoor(Segment door, Point at) {
        if (voice.permissions().mayOverrule()) {
            spot = Optional.of(Spot.ofDoor(layoutOf(door), shown.floorOf(door), door, at));
        } else {
            ping.accept(door.at(0.5));
        }
    }

    private void tapLandmark(Cell cell, Point at, int revision) {
        if (moving.armed().isPresent() || hand.isOut()) {
            tapGround(at.cell(), revision);
        } else {
            spot = voice.seen().landmarks().stream()
                    .filter(landmark -> landmark.at().equals(cell))
                    .findFirst()
                    .map(landmark -> Spot.ofLandmark(voice.permissions(), landmark, at));
        }
    }
}

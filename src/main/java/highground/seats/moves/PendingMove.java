package highground.seats.moves;

import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.lists.Lists;
import highground.seats.CommandSender;
import highground.seats.cards.DockViews;
import highground.table.drag.Drag;
import highground.table.drag.SharedDrag;
import highground.view.LiveView;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.panels.MoveView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A move in the making, by a drag or by tap, tap and tap again. Both end in the same command. */
public final class PendingMove {
    private final CommandSender sender;
    private Optional<SharedDrag> drag = Optional.empty();
    private final ShownFloor shown;
    private Optional<DragPath> path = Optional.empty();
    private Cell origin = new Cell(0, 0);

    /** Whoever was tapped and now waits for a cell. */
    private Optional<String> armed = Optional.empty();

    private boolean hints = true;
    private boolean together;

    /** The revision at which another seat's step last changed what this drag showed. */
    private int changedAt;

    public PendingMove(CommandSender sender, ShownFloor shown) {
        this.shown = shown;
        this.sender = sender;
    }

    public void showHints(boolean on) {
        hints = on;
    }

    public void moveTogether(boolean on) {
        together = on;
    }

    public boolean movesTogether() {
        return together;
    }

    public Optional<String> armed() {
        return armed;
    }

    boolean isDragging(String id) {
        return armed.isEmpty() && holds(id);
    }

    private boolean holds(String id) {
        return drag.filter(held -> held.who().equals(id)).isPresent();
    }

    void begin(String id) {
        path.ifPresent(DragPath::end);
        path = Optional.of(new DragPath(sender.seen(), sender.seen().figure(id), shown));
        plan(id);
    }

    private void plan(String id) {
        origin = sender.seen().figure(id).at();
        List<String> party = together ? sender.permissions().party() : List.of();
        List<String> followers = party.contains(id) ? Lists.without(party, id::equals) : List.of();
        drag = Optional.of(new SharedDrag(sender.table(), id, followers, sender.viewer(), hints));
        drag.get().showFloor(shown.get());
    }

    void arm(String id) {
        armed = Optional.of(id);
        begin(id);
    }

    void moveTo(List<Cell> through, Cell column) {
        steer(way -> {
            way.pin(through);
            way.slideTo(column);
        });
    }

    /** The finger rested, which on stairs or a ladder changes floor. */
    void rest() {
        steer(DragPath::rest);
    }

    void floorPicked() {
        path.ifPresent(DragPath::floorPicked);
        drag.ifPresent(held -> held.showFloor(shown.get()));
        if (drag.flatMap(SharedDrag::over).isPresent()) {
            steer(_ -> {});
        }
    }

    private void steer(Consumer<DragPath> change) {
        path.ifPresent(way -> drag.ifPresent(held -> {
            change.accept(way);
            held.showFloor(shown.get());
            held.moveTo(way.waypoints(), way.place());
        }));
    }

    /**
     * Shows the armed figure's move to a column, and on up any stairs there. Answers whether it was showing already, which
     * makes this the second tap.
     */
    boolean propose(Cell column) {
        return propose(way -> {
            way.jumpTo(column);
            way.rest();
        });
    }

    /** The same for a move to where someone is. */
    boolean propose(Figure other) {
        return propose(way -> way.aimAt(other.at()));
    }

    private boolean propose(Consumer<DragPath> change) {
        String id = armed.orElseThrow();
        if (!holds(id)) {
            begin(id);
        }
        Optional<Cell> before = drag.flatMap(SharedDrag::over);
        steer(change);
        return before.equals(drag.flatMap(SharedDrag::over));
    }

    boolean wouldStrikeAfterMoving() {
        return drag.map(SharedDrag::drop)
                .filter(drop -> drop.attack().isPresent() && drop.command().isPresent())
                .isPresent();
    }

    /** Gives the attack whose card is to open, after a drop on an enemy. */
    Optional<Action> drop(int revision) {
        Optional<SharedDrag> held = drag;
        reset();
        if (held.isEmpty()) {
            return Optional.empty();
        }
        Refusal.unless(revision >= changedAt, "Something changed under that move. Drag again.");
        Drag.Drop drop = held.get().drop();
        if (!drop.refusal().isEmpty()) {
            held.get().over().ifPresent(cell -> sender.say(drop.refusal(), cell.center()));
        }
        drop.command().ifPresent(sender::send);
        if (!drop.remark().isEmpty()) {
            sender.say(drop.remark());
        }
        return drop.attack();
    }

    /** A touch on another token must not take the armed figure's outlines away. */
    void letGo(String id) {
        if (holds(id)) {
            endDrag();
        }
    }

    private void endDrag() {
        drag = Optional.empty();
        path.ifPresent(DragPath::end);
        path = Optional.empty();
    }

    public void reset() {
        endDrag();
        armed = Optional.empty();
    }

    /** Another seat took a step. The move goes on if it still can, worked out on the new state. */
    public void followTable() {
        Optional<String> who = drag.map(SharedDrag::who).or(() -> armed);
        if (who.isEmpty()) {
            return;
        }
        Optional<Cell> over = drag.flatMap(SharedDrag::over);
        Optional<DragView> before = live(sender.viewer()).flatMap(LiveView::drag);
        if (sender.question().isEmpty()
                && sender.permissions().mayMove(who.get())
                && sender.seen().figure(who.get()).at().equals(origin)) {
            path.ifPresentOrElse(
                    way -> {
                        way.follow(sender.seen());
                        plan(who.get());
                    },
                    () -> begin(who.get()));
            over.ifPresent(_ -> steer(_ -> {}));
        } else {
            reset();
        }
        if (!before.equals(live(sender.viewer()).flatMap(LiveView::drag))) {
            changedAt = sender.table().revision();
        }
    }

    public Optional<LiveView> live(Viewer viewer) {
        return drag.map(held -> held.live(viewer))
                .map(live -> viewer != sender.viewer() || armed.isPresent() ? live : offeringWay(live));
    }

    private LiveView offeringWay(LiveView live) {
        return path.map(DragPath::way)
                .filter(way -> !way.isEmpty())
                .map(way -> LiveView.ofDrag(live.reach(), live.drag().map(view -> view.withWay(way))))
                .orElse(live);
    }

    public Optional<String> who() {
        return drag.map(SharedDrag::who);
    }

    public Optional<Integer> watchedFloor() {
        return drag.flatMap(SharedDrag::watchedFloor);
    }

    /** The turn's movement as it would stand after the drop. */
    public Optional<MoveView> runningTotal() {
        return drag.filter(held -> held.over().isPresent())
                .map(held -> DockViews.move(
                        held.who(), held.allowance(), sender.seen().unit()));
    }
}

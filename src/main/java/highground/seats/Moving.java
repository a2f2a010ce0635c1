package highground.seats;

import highground.forms.Action;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.table.Drag;
import highground.table.SharedDrag;
import highground.view.DragView;
import highground.view.LiveView;
import highground.view.MoveView;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;

/** A move in the making, by a drag or by tap, tap and tap again. Both end in the same command. */
final class Moving {
    private final Voice voice;
    private Optional<SharedDrag> drag = Optional.empty();
    private List<Cell> waypoints = List.of();
    private Cell origin = new Cell(0, 0);

    /** Whoever was tapped and now waits for a cell. */
    private Optional<String> armed = Optional.empty();

    private boolean hints = true;
    private boolean together;

    /** The revision at which another seat's step last changed what this drag showed. */
    private int changedAt;

    Moving(Voice voice) {
        this.voice = voice;
    }

    void showHints(boolean on) {
        hints = on;
    }

    void moveTogether(boolean on) {
        together = on;
    }

    boolean movesTogether() {
        return together;
    }

    Optional<String> armed() {
        return armed;
    }

    boolean isDragging(String id) {
        return armed.isEmpty() && holds(id);
    }

    private boolean holds(String id) {
        return drag.filter(held -> held.who().equals(id)).isPresent();
    }

    void begin(String id) {
        origin = voice.seen().figure(id).at();
        List<String> party = together ? voice.permissions().party() : List.of();
        List<String> followers = party.contains(id)
                ? party.stream().filter(other -> !other.equals(id)).toList()
                : List.of();
        drag = Optional.of(new SharedDrag(voice.table(), id, followers, voice.viewer(), hints));
    }

    void arm(String id) {
        armed = Optional.of(id);
        begin(id);
    }

    void moveTo(List<Cell> through, Cell cell) {
        waypoints = through;
        drag.ifPresent(held -> held.moveTo(through, cell));
    }

    /** Shows the armed figure's move to a cell. Answers whether it was showing already, which makes this the second tap. */
    boolean propose(Cell cell) {
        String id = armed.orElseThrow();
        if (!holds(id)) {
            begin(id);
        }
        boolean again = drag.flatMap(SharedDrag::over).equals(Optional.of(cell));
        moveTo(List.of(), cell);
        return again;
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
            held.get().over().ifPresent(cell -> voice.say(drop.refusal(), cell.center()));
        }
        drop.command().ifPresent(voice::send);
        if (!drop.remark().isEmpty()) {
            voice.say(drop.remark());
        }
        return drop.attack();
    }

    /** A touch on another token must not take the armed figure's outlines away. */
    void letGo(String id) {
        if (holds(id)) {
            drag = Optional.empty();
        }
    }

    void reset() {
        drag = Optional.empty();
        armed = Optional.empty();
    }

    /** Another seat took a step. The move goes on if it still can, worked out on the new state. */
    void followTable() {
        Optional<String> who = drag.map(SharedDrag::who).or(() -> armed);
        if (who.isEmpty()) {
            return;
        }
        Optional<Cell> over = drag.flatMap(SharedDrag::over);
        Optional<DragView> before = live(voice.viewer()).flatMap(LiveView::drag);
        if (voice.question().isEmpty()
                && voice.permissions().mayMove(who.get())
                && voice.seen().figure(who.get()).at().equals(origin)) {
            begin(who.get());
            over.ifPresent(cell -> moveTo(waypoints, cell));
        } else {
            reset();
        }
        if (!before.equals(live(voice.viewer()).flatMap(LiveView::drag))) {
            changedAt = voice.table().revision();
        }
    }

    Optional<LiveView> live(Viewer viewer) {
        return drag.map(held -> held.live(viewer));
    }

    /** The turn's movement as it would stand after the drop. */
    Optional<MoveView> runningTotal() {
        return drag.filter(held -> held.over().isPresent()).map(held -> Docks.move(held.who(), held.allowance()));
    }
}

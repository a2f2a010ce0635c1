package highground.ui.tablet.play;

import highground.combat.Allowance;
import highground.geometry.Cell;
import highground.table.Drag;
import highground.table.SharedDrag;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A move in the making, by a drag or by tap, tap and tap again. Both end in the same command. */
final class Moving {
    private final Desk desk;
    private final BiConsumer<String, Optional<Allowance>> runningTotal;
    private Optional<SharedDrag> drag = Optional.empty();

    Moving(Desk desk, BiConsumer<String, Optional<Allowance>> runningTotal) {
        this.desk = desk;
        this.runningTotal = runningTotal;
    }

    Optional<String> who() {
        return drag.map(SharedDrag::who);
    }

    Optional<Cell> over() {
        return drag.flatMap(SharedDrag::over);
    }

    void begin(String id) {
        SharedDrag next = new SharedDrag(desk.table(), id, desk.viewer(), Settings.hints(desk));
        drag = Optional.of(next);
        desk.showLive(next::live);
    }

    void moveTo(List<Cell> waypoints, Cell cell) {
        drag.ifPresent(held -> {
            held.moveTo(waypoints, cell);
            runningTotal.accept(held.who(), Optional.of(held.allowance()));
            desk.showLive(held::live);
        });
    }

    /** Whether a drop where it now is would open an attack card. */
    boolean wouldStrikeAfterMoving() {
        return drag.map(SharedDrag::drop)
                .filter(drop -> drop.attack().isPresent() && drop.command().isPresent())
                .isPresent();
    }

    void drop() {
        drag.ifPresent(held -> {
            Drag.Drop drop = held.drop();
            if (!drop.refusal().isEmpty()) {
                held.over()
                        .ifPresent(cell ->
                                desk.say(drop.refusal(), desk.map().camera().toScene(cell.center())));
            }
            // The map still knows of the drag when the move arrives, and so does not glide the token there again.
            drag = Optional.empty();
            boolean done = drop.command().map(desk::send).orElse(true);
            clear(held);
            drop.attack().filter(_ -> done).ifPresent(desk::perform);
        });
    }

    void cancel() {
        drag.ifPresent(this::clear);
        drag = Optional.empty();
    }

    private void clear(SharedDrag held) {
        desk.clearLive();
        runningTotal.accept(held.who(), Optional.empty());
    }
}

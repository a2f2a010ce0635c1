package highground.bench;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.table.Table;
import highground.table.drag.Drag;
import highground.view.Viewer;
import java.util.Optional;
import java.util.Random;

/** A fight without end: whoever acts walks a few cells, and then ends the turn. */
final class LongFight {
    static final int COMMANDS = 5_000;

    private final Table table;
    private final Random random = new Random(7);
    private boolean moved;

    LongFight(Table table) {
        this.table = table;
    }

    void playOne() {
        Encounter fight = table.truth();
        Figure acting = fight.figure(fight.rules().order(fight).turn().orElseThrow());
        Optional<Command> move = moved ? Optional.empty() : move(fight, acting);
        moved = move.isPresent();
        Command command = move.orElseGet(() -> new Act(Action.of(Action.END_TURN, acting.id())));
        if (table.send(command, Viewer.GM) instanceof Outcome.Refused(String reason)) {
            throw new IllegalStateException(reason);
        }
    }

    private Optional<Command> move(Encounter fight, Figure acting) {
        Cell goal =
                new Cell(acting.at().x() + random.nextInt(-2, 3), acting.at().y() + random.nextInt(-2, 3));
        Drag.Drop drop = new Drag(fight, acting.id(), Viewer.GM).drop(goal);
        return drop.command().filter(_ -> drop.attack().isEmpty());
    }
}

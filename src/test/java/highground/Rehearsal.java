package highground;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.game.Order;
import highground.combat.space.MoveOptions;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.movement.Route;

/** An encounter that a test plays on, one command after another. */
public final class Rehearsal {
    private Encounter now;

    public Rehearsal(Encounter start) {
        now = start;
    }

    public Encounter now() {
        return now;
    }

    public Outcome.Accepted accept(Command command) {
        Outcome outcome = Referee.resolve(now, command);
        Outcome.Accepted accepted = assertInstanceOf(Outcome.Accepted.class, outcome, outcome::toString);
        now = accepted.next();
        return accepted;
    }

    public Outcome.Accepted accept(Action action) {
        return accept(new Act(action));
    }

    /** Expects a refusal that holds these words. */
    public void refuse(Command command, String words) {
        String reason = assertInstanceOf(Outcome.Refused.class, Referee.resolve(now, command))
                .reason();
        assertTrue(reason.contains(words), reason);
    }

    public void refuse(Action action, String words) {
        refuse(new Act(action), words);
    }

    public Figure figure(String id) {
        return now.figure(id);
    }

    public Order order() {
        return now.rules().order(now);
    }

    public Position position(String from, String to) {
        return new Position(now.arena(), figure(from), figure(to));
    }

    public Route route(String id, int x, int y) {
        return new MoveOptions(now, figure(id)).routeTo(new Cell(x, y));
    }

    public double meters(String id, int x, int y) {
        return route(id, x, y).cost().value();
    }
}

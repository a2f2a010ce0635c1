package highground.seats;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.game.HouseRules;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.table.Table;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sends one seat's commands to the table, after checking each against the seat's permissions. */
public final class CommandSender {
    /** More than any chain of questions that one step can open. */
    private static final int MOST_QUESTIONS = 8;

    private final Table table;
    private final Seat seat;
    private final List<Remark> remarks = new ArrayList<>();

    record Remark(String sentence, Optional<Point> at) {}

    CommandSender(Table table, Seat seat) {
        this.table = table;
        this.seat = seat;
    }

    public Table table() {
        return table;
    }

    public Viewer viewer() {
        return seat.viewer();
    }

    public Encounter seen() {
        return table.seenBy(seat.viewer());
    }

    public Permissions permissions() {
        return new Permissions(seat, seen());
    }

    public Optional<Question> question() {
        return Question.in(seen());
    }

    /** Throws the refusal, if there is one. */
    public void send(Command command) {
        send(command, permissions());
    }

    public void send(Command command, Permissions permissions) {
        permissions.check(command);
        Viewer by = permissions.mayOverrule() ? Viewer.GM : Viewer.PLAYERS;
        if (table.send(command, by) instanceof Outcome.Refused(String reason)) {
            throw new Refusal(reason);
        }
        if (by == Viewer.PLAYERS && HouseRules.takesUsualAnswers(table.truth().house())) {
            answerForTheGm();
        }
    }

    private void answerForTheGm() {
        for (int asked = 0; asked < MOST_QUESTIONS; asked++) {
            Optional<Question> question =
                    Question.in(table.truth()).filter(open -> open.addressee().equals(Seat.gm()));
            if (question.isEmpty()) {
                return;
            }
            table.send(question.get().usualAnswer(), Viewer.GM);
        }
    }

    public void say(String sentence) {
        remarks.add(new Remark(sentence, Optional.empty()));
    }

    public void say(String sentence, Point at) {
        remarks.add(new Remark(sentence, Optional.of(at)));
    }

    List<Remark> takeRemarks() {
        List<Remark> taken = List.copyOf(remarks);
        remarks.clear();
        return taken;
    }
}

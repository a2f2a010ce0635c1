package highground.combat.edits;

import highground.board.Mark;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.lists.Lists;
import java.util.List;

/** Clears the marks that the players of these figures drew, or with none named all. */
public record ClearMarks(List<String> by) implements Command {
    public boolean clears(Mark mark) {
        return by.isEmpty() || (!mark.by().isEmpty() && by.containsAll(mark.by()));
    }

    @Override
    public void apply(Play play) {
        List<Mark> marks = play.encounter().marks();
        Refusal.unless(
                marks.stream().anyMatch(this::clears),
                by.isEmpty() ? "There are no marks to clear." : "You have no marks of your own to clear.");
        play.set(play.encounter().withMarks(Lists.without(marks, this::clears)));
        play.edited("Cleared the marks");
    }
}

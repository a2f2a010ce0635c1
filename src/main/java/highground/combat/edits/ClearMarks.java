package highground.combat.edits;

import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import java.util.List;

/** Wipes every ruler, template and sketch off the map. */
public record ClearMarks() implements Command {
    @Override
    public void apply(Play play) {
        Refusal.unless(!play.encounter().marks().isEmpty(), "There are no marks to clear.");
        play.set(play.encounter().withMarks(List.of()));
        Rebuild.tell(play, "Cleared the marks");
    }
}

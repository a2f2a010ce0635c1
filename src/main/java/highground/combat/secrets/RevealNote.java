package highground.combat.secrets;

import highground.board.Landmark;
import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Play;
import highground.forms.Refusal;

/** Tells the players what the GM noted about a landmark. It goes into their log, and changes nothing on the map. */
public record RevealNote(Landmark landmark) implements Command {
    /** What the players read. */
    public String line() {
        return (landmark.name().isBlank() ? "" : landmark.name() + ": ")
                + landmark.note().strip().replaceAll("\\s+", " ");
    }

    @Override
    public void apply(Play play) {
        Refusal.unless(play.encounter().landmarks().contains(landmark), "There is no such landmark on the map.");
        Refusal.unless(!landmark.note().isBlank(), landmark.name() + " has no note.");
        play.tell(Event.of(Event.Kind.ACTION, line()));
    }
}

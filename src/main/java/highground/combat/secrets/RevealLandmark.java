package highground.combat.secrets;

import highground.board.Landmark;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Shows the players a landmark, or hides it. Its note takes a {@link RevealNote} of its own. */
public record RevealLandmark(Landmark landmark, boolean found) implements Command {
    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        List<Landmark> landmarks = new ArrayList<>(encounter.landmarks());
        int place = landmarks.indexOf(landmark);
        Refusal.unless(place >= 0, "There is no such landmark on the map.");
        landmarks.set(place, landmark.withHidden(!found));
        play.set(encounter.withLandmarks(landmarks));
        Event event = found
                ? Event.of(Event.Kind.ACTION, "Found: " + landmark.name())
                : Event.of(Event.Kind.OVERRULE, landmark.name() + " is hidden");
        play.tell(found && encounter.fog().shows(landmark.at()) ? event : event.forGm());
    }
}

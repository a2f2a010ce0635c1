package highground.combat;

import highground.forms.Values;
import java.util.List;

public sealed interface Outcome {
    /**
     * The command took effect.
     *
     * @param report what a scenario prints for the step, beside the state
     * @param rolled whether any die was cast
     */
    record Accepted(Encounter next, List<Event> events, Values report, boolean rolled) implements Outcome {}

    record Refused(String reason) implements Outcome {}
}

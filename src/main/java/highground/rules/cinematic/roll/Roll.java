package highground.rules.cinematic.roll;

import highground.combat.Event;
import highground.forms.Phrases;
import highground.forms.Values;

/** A roll that was made. */
public record Roll(Check check, int die) {
    int total() {
        return check.total(die);
    }

    public int levels() {
        return check.levels(die);
    }

    public boolean succeeds() {
        return levels() > 0;
    }

    public boolean beats(Roll other) {
        return succeeds() && check.who().house().beats(total(), other.total());
    }

    public Values report() {
        return check.report().with("levels", levels());
    }

    /** Adds this roll to an event. A stranger's die and total would give its sheet away, so only the GM reads those. */
    public Event explain(Event event) {
        String whose = check.who().name() + "’s " + check.purpose();
        String modifiers = check.tally().toString();
        String sum = whose + " " + total() + " (die " + die + " + "
                + check.base().words() + (modifiers.isEmpty() ? "" : ", " + modifiers) + ")";
        Event told = (check.who().inParty() ? event.withDie(die) : event)
                .withFact(check.who().figure(), sum);
        return check.who().inParty() || modifiers.isEmpty()
                ? told
                : told.withDetail(Phrases.line(told.detail(), whose + ": " + modifiers));
    }

    /** The same, with its success levels. */
    public Event explainLevels(Event event) {
        return explain(event)
                .withFact(check.who().figure(), succeeds() ? Phrases.count(levels(), "success level") : "");
    }
}

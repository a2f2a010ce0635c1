package highground.campaign;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import java.util.List;

/** A full rest for these figures. Their game says what it restores. */
record Rest(List<String> who) implements Command {
    @Override
    public void apply(Play play) {
        Encounter before = play.encounter();
        Refusal.unless(!before.order().fighting(), "Nobody rests in a fight. End it first.");
        for (String id : who) {
            Figure rested = before.rules().rested(before, before.figure(id));
            play.set(rested.withConditions(rested.conditions().stream()
                    .filter(condition -> condition.rounds() == 0)
                    .toList()));
        }
        play.tell(Event.of(Event.Kind.HEAL, "The party rests"));
    }
}

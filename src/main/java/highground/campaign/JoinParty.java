package highground.campaign;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Membership;
import highground.combat.Play;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes figures the heroes that they are from now on, and changes nothing else about them. */
record JoinParty(Map<String, Membership> figures) implements Command {
    @Override
    public void apply(Play play) {
        figures.forEach((id, membership) -> play.set(play.figure(id).withMembership(membership)));
        String names = play.encounter().figures().stream()
                .filter(figure -> figures.containsKey(figure.id()))
                .map(Figure::name)
                .collect(Collectors.joining(", "));
        play.tell(Event.of(Event.Kind.EDIT, "The campaign follows " + names + " from here")
                .forGm());
    }
}

package highground.campaign;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Membership;
import java.util.Map;
import java.util.stream.Collectors;

/** Links figures to heroes of the campaign, and changes nothing else about them. */
record JoinParty(Map<String, Membership> figures) implements Command {
    @Override
    public void apply(Play play) {
        figures.forEach((id, membership) -> play.set(play.figure(id).withMembership(membership)));
        String names = play.encounter().figures().stream()
                .filter(figure -> figures.containsKey(figure.id()))
                .map(Figure::name)
                .collect(Collectors.joining(", "));
        play.edited("The campaign follows " + names + " from here");
    }
}

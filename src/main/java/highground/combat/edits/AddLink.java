package highground.combat.edits;

import highground.board.Floors;
import highground.board.Link;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.lists.Lists;
import java.util.List;
import java.util.Optional;

/** Joins two cells by stairs or a ladder, in place of any that joins them already. */
public record AddLink(Link link) implements Command {
    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        for (Cell end : List.of(link.from(), link.to())) {
            Refusal.unless(floors.contains(end), BoardEdits.OFF_THE_MAP);
            Refusal.unless(floors.tile(end).terrain().passable(), "Both ends need ground to stand on.");
        }
        Refusal.unless(!link.from().equals(link.to()), "Tap the other end, on this floor or another.");
        List<Link> others = Lists.without(
                floors.links(), old -> old.leaving(link.from()).map(Link::to).equals(Optional.of(link.to())));
        play.set(play.encounter().withFloors(floors.withLinks(Lists.plus(others, link))));
        play.edited("Built " + MapWords.withArticle(link.kind()));
    }
}

package highground.combat.edits;

import highground.board.Floors;
import highground.board.Link;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.List;

/** Takes away the stairs and ladders that have an end on a cell. */
public record RemoveLinks(Cell end) implements Command {
    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        List<Link> gone = floors.linksFrom(end);
        Refusal.unless(!gone.isEmpty(), "No stairs or ladder end there.");
        play.set(play.encounter()
                .withFloors(floors.withLinks(floors.links().stream()
                        .filter(link -> link.leaving(end).isEmpty())
                        .toList())));
        play.edited("Removed " + MapWords.withArticle(gone.getFirst().kind()));
    }
}

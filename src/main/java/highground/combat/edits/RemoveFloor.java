package highground.combat.edits;

import highground.board.Floors;
import highground.board.Link;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Removes a floor with all that is on it, but never a figure. The later floors move up in the list. */
public record RemoveFloor(int floor) implements Command {
    @Override
    public void apply(Play play) {
        Encounter before = play.encounter();
        Floors floors = before.floors();
        String name = FloorEdits.existing(floors, floor).name();
        Refusal.unless(floors.count() > 1, "A map needs one floor.");
        for (Figure figure : before.figures()) {
            Refusal.unless(figure.at().floor() != floor, figure.name() + " is on that floor. Move them first.");
        }
        List<Integer> kept = IntStream.range(0, floors.count())
                .filter(each -> each != floor)
                .boxed()
                .toList();
        UnaryOperator<Cell> renumbered = cell -> cell.on(kept.indexOf(cell.floor()));
        List<Link> links = floors.links().stream()
                .filter(link -> link.from().floor() != floor && link.to().floor() != floor)
                .map(link -> new Link(renumbered.apply(link.from()), renumbered.apply(link.to()), link.kind()))
                .toList();
        FloorEdits.restack(play, new Floors(kept.stream().map(floors::get).toList(), links), renumbered);
        play.set(play.encounter()
                .withFog(new Fog(
                        before.fog().mode(),
                        kept.stream().map(before.fog()::part).toList()))
                .withLandmarks(before.landmarks().stream()
                        .filter(landmark -> landmark.at().floor() != floor)
                        .map(landmark -> landmark.withAt(renumbered.apply(landmark.at())))
                        .toList())
                .withMarks(before.marks().stream()
                        .filter(mark -> mark.floor() != floor)
                        .map(mark -> mark.on(kept.indexOf(mark.floor())))
                        .toList()));
        play.edited("Removed the floor “" + name + "”");
    }
}

package highground.tactics;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.figure.Figure;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The places where a side would search when it sees no enemy. */
@FunctionalInterface
public interface SearchTargets {
    /** How far back anyone remembers, in steps. */
    int MEMORY = 80;

    /** The enemies as they stood then. */
    List<Figure> of(Figure seeker);

    /** One state of a fight, with what led to it. */
    record Moment(Encounter encounter, List<Event> events) {}

    /** Where the side last saw them in this fight. Takes the moments oldest first. */
    static SearchTargets lastSeen(Supplier<List<Moment>> past) {
        return seeker -> {
            List<Moment> moments = past.get();
            List<Figure> looked = List.of();
            for (int i = moments.size() - 1; i >= Math.max(0, moments.size() - MEMORY); i--) {
                Encounter then = moments.get(i).encounter();
                if (!then.order().fighting() || then.find(seeker.id()).isEmpty()) {
                    break;
                }
                if (!then.figures().equals(looked)
                        || moments.get(i + 1).events().stream().anyMatch(event -> event.kind() == Event.Kind.DOOR)) {
                    looked = then.figures();
                    List<Figure> seen = seenIn(moments.get(i), then.figure(seeker.id()));
                    if (!seen.isEmpty()) {
                        return seen;
                    }
                }
            }
            return List.of();
        };
    }

    /** Whoever moved out of sight was last seen on the way. */
    private static List<Figure> seenIn(Moment moment, Figure viewer) {
        Encounter then = moment.encounter();
        Stream<Encounter> onTheWay = moment.events().stream()
                .filter(event ->
                        event.kind() == Event.Kind.MOVE && event.about().size() == 1)
                .flatMap(event -> then.find(event.about().getFirst()).filter(viewer::opposes).stream()
                        .flatMap(
                                mover -> event.route().reversed().stream().map(cell -> then.with(mover.withAt(cell)))));
        return Stream.concat(Stream.of(then), onTheWay)
                .map(state -> KnownFight.inSight(state, viewer).stream()
                        .filter(viewer::opposes)
                        .toList())
                .filter(seen -> !seen.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}

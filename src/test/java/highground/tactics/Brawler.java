package highground.tactics;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Posture;
import highground.combat.commands.Act;
import highground.geometry.Meters;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The baseline: it gets up, walks to the nearest enemy wherever that is, and strikes with every action. */
final class Brawler implements Planner {
    private final Approach approach = new Approach();

    @Override
    public Plan plan(Encounter encounter, String who) {
        Draft draft = new Draft(encounter, encounter.figure(who));
        encounter
                .rules()
                .playbook()
                .orElseThrow()
                .recovery(encounter, draft.figure())
                .ifPresent(offer -> draft.take(new Act(offer.action()), ""));
        Optional<Figure> nearest = encounter.figures().stream()
                .filter(other -> other.opposes(draft.figure()) && other.posture() != Posture.OUT && !other.hidden())
                .min(Outlook.nearestTo(draft.figure().at()));
        for (int look = 0; look < 3 && nearest.isPresent(); look++) {
            Outlook outlook = new Outlook(draft.now(), who);
            Figure target = nearest.get();
            Optional<Strike> strike = Stream.concat(
                            Stream.of(new Stands.Stand(outlook.me, Meters.ZERO)), beside(outlook, target))
                    .filter(_ -> outlook.known.find(target.id()).isPresent())
                    .flatMap(stand ->
                            outlook.book.volleys(outlook.paidFor(stand.cost()), stand.figure(), target).stream()
                                    .limit(1)
                                    .map(volley -> new Strike(
                                            stand,
                                            Collections.nCopies(volley.chances().size(), volley.attack()),
                                            new Plan.Blow(volley.attack(), target.id(), volley.with()),
                                            List.of(target),
                                            "",
                                            List.of(),
                                            0)))
                    .findFirst();
            if (strike.isPresent()) {
                return draft.striking(outlook, strike.get());
            }
            approach.toward(outlook, target).ifPresent(stretch -> {
                draft.walk(stretch.route());
                stretch.then()
                        .ifPresent(then -> draft.takeIfThere(stretch.route().end(), then, ""));
            });
        }
        return draft.waiting("on", Optional.empty());
    }

    private static Stream<Stands.Stand> beside(Outlook outlook, Figure target) {
        return target.block().grown(outlook.me.size()).cells().stream()
                .map(cell -> cell.on(target.at().floor()))
                .filter(cell -> outlook.ways.occupant(cell).isEmpty())
                .flatMap(cell -> outlook.ways.cost(cell).map(cost -> new Stands.Stand(outlook.on(cell), cost)).stream())
                .sorted(Comparator.comparing(Stands.Stand::cost));
    }
}

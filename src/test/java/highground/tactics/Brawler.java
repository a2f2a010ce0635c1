package highground.tactics;

import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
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
        PlanBuilder draft = new PlanBuilder(encounter, encounter.figure(who));
        encounter
                .rules()
                .playbook()
                .orElseThrow()
                .recovery(encounter, draft.figure())
                .ifPresent(offer -> draft.take(new Act(offer.action()), ""));
        Optional<Figure> nearest = encounter.figures().stream()
                .filter(other -> other.opposes(draft.figure()) && other.posture() != Posture.OUT && !other.hidden())
                .min(Comparator.comparingDouble(
                        other -> KnownFight.apart(other.at(), draft.figure().at())));
        for (int look = 0; look < 3 && nearest.isPresent(); look++) {
            KnownFight known = new KnownFight(draft.now(), who);
            Figure target = nearest.get();
            Optional<AttackOption> option = Stream.concat(
                            Stream.of(new CandidateCells.Stand(known.me, Meters.ZERO)), beside(known, target))
                    .filter(_ -> known.known.find(target.id()).isPresent())
                    .flatMap(stand ->
                            known.book.volleys(known.afterMoveOf(stand.cost()), stand.figure(), target).stream()
                                    .limit(1)
                                    .map(volley -> new AttackOption(
                                            stand,
                                            Collections.nCopies(volley.chances().size(), volley.attack()),
                                            new Plan.Blow(volley.attack(), target.id(), volley.with()),
                                            List.of(target),
                                            "",
                                            List.of(),
                                            0)))
                    .findFirst();
            if (option.isPresent()) {
                return draft.striking(known, option.get());
            }
            approach.toward(known, target).ifPresent(stretch -> {
                draft.walk(stretch.route());
                stretch.then()
                        .ifPresent(then -> draft.takeIfThere(stretch.route().end(), then, ""));
            });
        }
        return draft.waiting("on", Optional.empty());
    }

    private static Stream<CandidateCells.Stand> beside(KnownFight known, Figure target) {
        return target.block().grown(known.me.size()).cells().stream()
                .map(cell -> cell.on(target.at().floor()))
                .filter(cell -> known.ways.occupant(cell).isEmpty())
                .flatMap(cell ->
                        known.ways.cost(cell).map(cost -> new CandidateCells.Stand(known.on(cell), cost)).stream())
                .sorted(Comparator.comparing(CandidateCells.Stand::cost));
    }
}

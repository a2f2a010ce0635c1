package highground.tactics;

import highground.combat.figure.Figure;
import highground.combat.game.Playbook;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The uses of a figure's powers and items that harm no friend and help no enemy. */
final class SpellOptions {
    /** Of a figure's danger, for each point of a condition. */
    private static final double SWAY = 0.05;

    private SpellOptions() {}

    static List<AttackOption> of(
            KnownFight known,
            List<Playbook.Spell> spells,
            List<CandidateCells.Stand> candidateCells,
            List<Figure> targets) {
        List<AttackOption> options = new ArrayList<>();
        for (Playbook.Spell spell : spells) {
            List<Figure> meant = spell.harms() ? targets : inNeed(known);
            boolean byTouch = spell.reach().ticks() == 0;
            for (Figure target : meant) {
                for (CandidateCells.Stand stand : byTouch && !target.id().equals(known.me.id())
                        ? CandidateCells.beside(known, target).limit(2).toList()
                        : candidateCells) {
                    if (isStillOpen(known, stand, spell)) {
                        aims(spell, stand, target, meant)
                                .forEach(action ->
                                        weigh(known, stand, spell, action).ifPresent(options::add));
                    }
                }
            }
        }
        return options;
    }

    private static boolean isStillOpen(KnownFight known, CandidateCells.Stand stand, Playbook.Spell spell) {
        return stand.cost().ticks() == 0 || known.spellsAfter(stand.cost()).contains(spell);
    }

    /** The two nearest of its side who have lost half their life. */
    private static List<Figure> inNeed(KnownFight known) {
        List<Figure> friends = known.known.figures().stream()
                .filter(figure -> figure.side().equals(known.me.side()) && !figure.hasFallen())
                .toList();
        return KnownFight.nearest(friends, known.me.at(), 6)
                .filter(figure ->
                        2 * known.makeup(figure).life() <= known.makeup(figure).fullLife())
                .limit(2)
                .toList();
    }

    /** An area is also tried between two targets, and beyond one, where it may spare a friend who fights there. */
    private static Stream<Action> aims(
            Playbook.Spell spell, CandidateCells.Stand stand, Figure target, List<Figure> meant) {
        if (!spell.spreads()) {
            return Stream.of(spell.action().with(Action.TARGET, target.id()));
        }
        Cell at = target.id().equals(stand.figure().id()) ? stand.figure().at() : target.at();
        Figure next = meant.get((meant.indexOf(target) + 1) % meant.size());
        Facing away = Facing.toward(stand.figure().at().center(), at.center());
        return Stream.of(
                        at,
                        at.stepsTo(next.at()) <= 6
                                ? new Cell(
                                        (at.x() + next.at().x()) / 2,
                                        (at.y() + next.at().y()) / 2,
                                        at.floor())
                                : at,
                        at.step(away).step(away))
                .distinct()
                .map(spell.action()::aimedAt);
    }

    private static Optional<AttackOption> weigh(
            KnownFight known, CandidateCells.Stand stand, Playbook.Spell spell, Action aimed) {
        List<Playbook.Touch> touches = known.book.touches(known.afterMoveOf(stand.cost()), stand.figure(), aimed);
        if (touches.isEmpty()
                || touches.stream().anyMatch(touch -> known.me.opposes(touch.figure()) != spell.harms())) {
            return Optional.empty();
        }
        double gain = touches.stream()
                .mapToDouble(touch -> touch.chance() * worth(known, touch))
                .sum();
        List<Figure> touched = touches.stream().map(Playbook.Touch::figure).toList();
        Figure first = touched.getFirst();
        String whom = touched.size() > 2
                ? touched.size() + " at once"
                : touched.stream()
                        .map(figure -> figure.id().equals(known.me.id()) ? "itself" : figure.name())
                        .collect(Collectors.joining(" and "));
        double chance = touches.getFirst().chance();
        return Optional.of(new AttackOption(
                stand,
                List.of(aimed),
                new Plan.Blow(aimed, first.id(), spell.name()),
                touched,
                spell.name() + " on " + whom,
                chance < 1 ? List.of(chance) : List.of(),
                gain));
    }

    private static double worth(KnownFight known, Playbook.Touch touch) {
        Playbook.Makeup makeup = known.makeup(touch.figure());
        double swayed = SWAY * Math.abs(touch.modifier()) * makeup.danger();
        return swayed
                + (touch.damage() >= 0
                        ? known.worth(touch.figure(), touch.damage())
                        : 0.7 * makeup.danger() * -touch.damage() / makeup.fullLife());
    }
}

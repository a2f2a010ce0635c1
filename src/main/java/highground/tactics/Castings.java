package highground.tactics;

import highground.combat.Figure;
import highground.combat.Playbook;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The uses of a figure's powers and items that harm no friend and help no enemy. */
final class Castings {
    /** Of a figure's danger, for each point of a condition. */
    private static final double SWAY = 0.05;

    private Castings() {}

    static List<Strike> of(
            Outlook outlook, List<Playbook.Spell> spells, List<Stands.Stand> stands, List<Figure> targets) {
        List<Strike> strikes = new ArrayList<>();
        for (Playbook.Spell spell : spells) {
            List<Figure> meant = spell.harms() ? targets : inNeed(outlook);
            boolean byTouch = spell.reach().ticks() == 0;
            for (Figure target : meant) {
                for (Stands.Stand stand : byTouch && !target.id().equals(outlook.me.id())
                        ? Stands.beside(outlook, target).limit(2).toList()
                        : stands) {
                    if (isStillOpen(outlook, stand, spell)) {
                        aims(spell, stand, target, meant)
                                .forEach(action ->
                                        weigh(outlook, stand, spell, action).ifPresent(strikes::add));
                    }
                }
            }
        }
        return strikes;
    }

    private static boolean isStillOpen(Outlook outlook, Stands.Stand stand, Playbook.Spell spell) {
        return stand.cost().ticks() == 0 || outlook.spellsAfter(stand.cost()).contains(spell);
    }

    /** The two nearest of its side who have lost half their life. */
    private static List<Figure> inNeed(Outlook outlook) {
        return outlook.known.figures().stream()
                .filter(figure -> figure.side().equals(outlook.me.side()) && !figure.hasFallen())
                .sorted(Outlook.nearestTo(outlook.me.at()))
                .limit(6)
                .filter(figure -> 2 * outlook.makeup(figure).life()
                        <= outlook.makeup(figure).fullLife())
                .limit(2)
                .toList();
    }

    /** An area is also tried between two targets, and beyond one, where it may spare a friend who fights there. */
    private static Stream<Action> aims(Playbook.Spell spell, Stands.Stand stand, Figure target, List<Figure> meant) {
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

    private static Optional<Strike> weigh(Outlook outlook, Stands.Stand stand, Playbook.Spell spell, Action aimed) {
        List<Playbook.Touch> touches = outlook.book.touches(outlook.paidFor(stand.cost()), stand.figure(), aimed);
        if (touches.isEmpty()
                || touches.stream().anyMatch(touch -> outlook.me.opposes(touch.figure()) != spell.harms())) {
            return Optional.empty();
        }
        double gain = touches.stream()
                .mapToDouble(touch -> touch.chance() * worth(outlook, touch))
                .sum();
        List<Figure> touched = touches.stream().map(Playbook.Touch::figure).toList();
        Figure first = touched.getFirst();
        String whom = touched.size() > 2
                ? touched.size() + " at once"
                : touched.stream()
                        .map(figure -> figure.id().equals(outlook.me.id()) ? "itself" : figure.name())
                        .collect(Collectors.joining(" and "));
        double chance = touches.getFirst().chance();
        return Optional.of(new Strike(
                stand,
                List.of(aimed),
                new Plan.Blow(aimed, first.id(), spell.name()),
                touched,
                spell.name() + " on " + whom,
                chance < 1 ? List.of(chance) : List.of(),
                gain));
    }

    private static double worth(Outlook outlook, Playbook.Touch touch) {
        Playbook.Makeup makeup = outlook.makeup(touch.figure());
        double swayed = SWAY * Math.abs(touch.modifier()) * makeup.danger();
        return swayed
                + (touch.damage() >= 0
                        ? outlook.worth(touch.figure(), touch.damage())
                        : 0.7 * makeup.danger() * -touch.damage() / makeup.fullLife());
    }
}

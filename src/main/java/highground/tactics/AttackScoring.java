package highground.tactics;

import highground.combat.figure.Figure;
import highground.combat.game.Playbook;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Weighs the harm that a figure could do this turn against what it would risk. */
final class AttackScoring {
    private static final int TARGETS = 3;
    private static final int BESIDE = 2;

    private final KnownFight known;
    private final List<AttackOption> options = new ArrayList<>();

    private AttackScoring(KnownFight known) {
        this.known = known;
    }

    static Optional<AttackOption> best(KnownFight known) {
        return known.enemies.isEmpty() ? Optional.empty() : new AttackScoring(known).weigh();
    }

    private Optional<AttackOption> weigh() {
        List<Figure> targets = known.enemies.subList(0, Math.min(TARGETS, known.enemies.size()));
        List<Playbook.Spell> spells = known.book.spells(known.known, known.me);
        Meters range = spells.stream()
                .filter(Playbook.Spell::harms)
                .map(Playbook.Spell::reach)
                .reduce(known.mine.range(), BinaryOperator.maxBy(Meters::compareTo));
        List<CandidateCells.Stand> afar = range.ticks() > 0
                ? CandidateCells.atRange(known, targets, range)
                : List.of(new CandidateCells.Stand(known.me, Meters.ZERO));
        for (Figure target : targets) {
            CandidateCells.beside(known, target)
                    .flatMap(stand -> attack(stand, target).stream())
                    .limit(BESIDE)
                    .forEach(options::add);
            if (known.mine.range().ticks() > 0) {
                afar.forEach(stand -> attack(stand, target).ifPresent(options::add));
            }
        }
        options.addAll(SpellOptions.of(known, spells, afar, targets));
        options.sort(Comparator.comparingDouble(AttackOption::gain).reversed());
        return leastRisky();
    }

    /** Risk is dear to work out, so it is asked only of those that could still be the best. */
    private Optional<AttackOption> leastRisky() {
        Map<Cell, Double> risks = new HashMap<>();
        AttackOption best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (AttackOption option : options) {
            if (option.gain() <= most || option.gain() <= 0) {
                break;
            }
            Figure there = option.stand().figure();
            double score = option.gain()
                    - option.stand().cost().value() / 1000
                    - risks.computeIfAbsent(
                            there.at(),
                            _ -> known.risk(there.facingToward(
                                    known.known.figure(option.blow().target()))));
            if (score > most) {
                most = score;
                best = option;
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<AttackOption> attack(CandidateCells.Stand stand, Figure target) {
        return known.book.volleys(known.afterMoveOf(stand.cost()), stand.figure(), target).stream()
                .max(Comparator.comparingDouble(volley -> gain(volley, target)))
                .map(volley -> {
                    List<Action> actions = new ArrayList<>(volley.first());
                    actions.addAll(Collections.nCopies(volley.chances().size(), volley.attack()));
                    String deed = volley.upshot() == Playbook.Upshot.NONE
                            ? ""
                            : volley.with() + " " + target.name() + " over the edge";
                    return new AttackOption(
                            stand,
                            actions,
                            new Plan.Blow(volley.attack(), target.id(), volley.with()),
                            List.of(target),
                            deed,
                            volley.chances(),
                            gain(volley, target));
                });
    }

    private double gain(Playbook.Volley volley, Figure target) {
        // The chance of each number of hits.
        double[] hits = new double[volley.chances().size() + 1];
        hits[0] = 1;
        for (double chance : volley.chances()) {
            for (int count = hits.length - 1; count >= 0; count--) {
                hits[count] = hits[count] * (1 - chance) + (count > 0 ? hits[count - 1] * chance : 0);
            }
        }
        double danger = known.makeup(target).danger();
        double gain = 0;
        for (int count = 1; count < hits.length; count++) {
            gain += hits[count]
                    * switch (volley.upshot()) {
                        case NONE -> known.worth(target, count * volley.damage());
                        case THROWN_DOWN -> Math.min(danger, known.worth(target, volley.damage()) + 0.25 * danger);
                        case GONE -> danger;
                    };
        }
        return gain;
    }
}

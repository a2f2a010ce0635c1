package highground.tactics;

import highground.combat.Figure;
import highground.combat.Playbook;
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
final class Strikes {
    private static final int TARGETS = 3;
    private static final int BESIDE = 2;

    private final Outlook outlook;
    private final List<Strike> strikes = new ArrayList<>();

    private Strikes(Outlook outlook) {
        this.outlook = outlook;
    }

    static Optional<Strike> best(Outlook outlook) {
        return outlook.enemies.isEmpty() ? Optional.empty() : new Strikes(outlook).weigh();
    }

    private Optional<Strike> weigh() {
        List<Figure> targets = outlook.enemies.subList(0, Math.min(TARGETS, outlook.enemies.size()));
        List<Playbook.Spell> spells = outlook.book.spells(outlook.known, outlook.me);
        Meters range = spells.stream()
                .filter(Playbook.Spell::harms)
                .map(Playbook.Spell::reach)
                .reduce(outlook.mine.range(), BinaryOperator.maxBy(Meters::compareTo));
        List<Stands.Stand> afar = range.ticks() > 0
                ? Stands.afar(outlook, targets, range)
                : List.of(new Stands.Stand(outlook.me, Meters.ZERO));
        for (Figure target : targets) {
            Stands.beside(outlook, target)
                    .flatMap(stand -> attack(stand, target).stream())
                    .limit(BESIDE)
                    .forEach(strikes::add);
            if (outlook.mine.range().ticks() > 0) {
                afar.forEach(stand -> attack(stand, target).ifPresent(strikes::add));
            }
        }
        strikes.addAll(Castings.of(outlook, spells, afar, targets));
        strikes.sort(Comparator.comparingDouble(Strike::gain).reversed());
        return leastRisky();
    }

    /** Risk is dear to work out, so it is asked only of those that could still be the best. */
    private Optional<Strike> leastRisky() {
        Map<Cell, Double> risks = new HashMap<>();
        Strike best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Strike strike : strikes) {
            if (strike.gain() <= most || strike.gain() <= 0) {
                break;
            }
            Figure there = strike.stand().figure();
            double score = strike.gain()
                    - strike.stand().cost().value() / 1000
                    - risks.computeIfAbsent(
                            there.at(),
                            _ -> outlook.risk(there.facingToward(
                                    outlook.known.figure(strike.blow().target()))));
            if (score > most) {
                most = score;
                best = strike;
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<Strike> attack(Stands.Stand stand, Figure target) {
        return outlook.book.volleys(outlook.paidFor(stand.cost()), stand.figure(), target).stream()
                .max(Comparator.comparingDouble(volley -> gain(volley, target)))
                .map(volley -> {
                    List<Action> actions = new ArrayList<>(volley.first());
                    actions.addAll(Collections.nCopies(volley.chances().size(), volley.attack()));
                    String deed = volley.upshot() == Playbook.Upshot.NONE
                            ? ""
                            : volley.with() + " " + target.name() + " over the edge";
                    return new Strike(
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
        double danger = outlook.makeup(target).danger();
        double gain = 0;
        for (int count = 1; count < hits.length; count++) {
            gain += hits[count]
                    * switch (volley.upshot()) {
                        case NONE -> outlook.worth(target, count * volley.damage());
                        case THROWN_DOWN -> Math.min(danger, outlook.worth(target, volley.damage()) + 0.25 * danger);
                        case GONE -> danger;
                    };
        }
        return gain;
    }
}

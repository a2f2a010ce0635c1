package highground.table.drag;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.commands.Move;
import highground.combat.figure.Figure;
import highground.combat.game.Feature;
import highground.combat.seen.Visibility;
import highground.combat.space.Flanking;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.forms.Card;
import highground.movement.Route;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The attacks that a move would open up. It plays the move out with the real rules, and throws the result away. */
final class AttackPreviews {
    private static final int CLOSE = 2;
    private static final int WEIGHED = 4;

    /** An attack, and the move that leads to it. */
    record Prospect(Route route, Figure target, Card card, int advantages) {
        double chance() {
            return card.chance().orElse(0);
        }
    }

    private static final Comparator<Prospect> BETTER = Comparator.comparingDouble(Prospect::chance)
            .thenComparing(prospect -> prospect.card().chance().isPresent() ? prospect.advantages() : 0)
            .thenComparing(prospect -> prospect.route().cost(), Comparator.reverseOrder());

    private final Encounter encounter;
    private final Figure figure;
    private final List<Figure> enemies;

    AttackPreviews(Encounter encounter, Figure figure, List<Figure> enemies) {
        this.encounter = encounter;
        this.figure = figure;
        this.enemies = enemies;
    }

    /** The best attack from the route's end. A distant enemy counts only if the place gives an advantage over it. */
    Optional<Prospect> after(Route route) {
        Figure there = figure.withAt(route.end());
        List<Figure> worthWeighing = enemies.stream()
                .sorted(Comparator.comparingInt(enemy -> enemy.at().stepsTo(route.end())))
                .filter(enemy -> enemy.at().floor() == there.at().floor()
                        || encounter.position(there, enemy).inSight())
                .limit(WEIGHED)
                .filter(enemy -> close(there, enemy)
                        || advantages(there, enemy) > advantages(figure, enemy)
                        || comesInSight(there, enemy)
                        || winsByLight(there, enemy))
                .toList();
        if (worthWeighing.isEmpty()) {
            return Optional.empty();
        }
        Encounter moved = walked(route);
        return worthWeighing.stream()
                .flatMap(enemy -> weigh(moved, route, enemy).stream())
                .max(Comparator.comparing((Prospect prospect) -> close(there, prospect.target()))
                        .thenComparing(BETTER));
    }

    /** The best of these routes from which to attack the enemy. Where no chance tells them apart, one that closes in. */
    Optional<Prospect> against(Figure enemy, Stream<Route> routes) {
        return routes.flatMap(route -> weigh(walked(route), route, enemy).stream())
                .max(Comparator.comparing(this::closesIn).thenComparing(BETTER));
    }

    private boolean closesIn(Prospect prospect) {
        Position there = encounter.position(figure.withAt(prospect.route().end()), prospect.target());
        return prospect.card().chance().isEmpty() && there.cellsApart() <= 1;
    }

    /** From another floor, the shot itself is what the climb wins. */
    private boolean comesInSight(Figure there, Figure enemy) {
        return there.at().floor() != figure.at().floor()
                && !encounter.position(figure, enemy).inSight();
    }

    private boolean winsByLight(Figure there, Figure enemy) {
        Visibility visibility = new Visibility(encounter);
        return visibility.lightFor(there, enemy).compareTo(visibility.lightFor(figure, enemy)) > 0
                || visibility.lightFor(enemy, there).compareTo(visibility.lightFor(enemy, figure)) < 0;
    }

    private boolean close(Figure there, Figure enemy) {
        return encounter.position(there, enemy).cellsApart() <= CLOSE;
    }

    private int advantages(Figure there, Figure enemy) {
        Position position = encounter.position(there, enemy);
        return (encounter.has(Feature.HIGH_GROUND) && position.highGround() ? 1 : 0)
                + (encounter.has(Feature.BACKS) && position.behind() ? 1 : 0)
                + (encounter.has(Feature.FLANKING) && Flanking.flanks(encounter, there, enemy) ? 1 : 0);
    }

    private Encounter walked(Route route) {
        Play play = new Play(encounter);
        if (route.cells().size() > 1) {
            Move.arrive(play, figure.id(), route, encounter.allowance(figure));
        }
        return play.encounter();
    }

    private Optional<Prospect> weigh(Encounter moved, Route route, Figure enemy) {
        return moved.card(Action.attack(figure.id(), enemy.id()))
                .filter(card -> card.refusal().isEmpty())
                .map(card -> new Prospect(route, enemy, card, advantages(figure.withAt(route.end()), enemy)));
    }
}

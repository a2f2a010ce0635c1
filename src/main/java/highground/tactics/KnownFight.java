package highground.tactics;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.game.Passing;
import highground.combat.game.Playbook;
import highground.combat.game.Provoked;
import highground.combat.seen.Visibility;
import highground.combat.space.Flight;
import highground.combat.space.MoveOptions;
import highground.combat.space.Position;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fight as one figure's side knows it, on that figure's turn. */
final class KnownFight {
    // Enough for any real fight, and they keep a crowd of hundreds quick.
    private static final int STRANGERS = 24;
    private static final int LOOKOUTS = 8;
    private static final int FEARED = 4;

    final Encounter known;
    final Playbook book;
    final Figure me;
    final Playbook.Makeup mine;
    /** Those in sight who can still fight, nearest first. */
    final List<Figure> enemies;

    final MoveOptions ways;
    private final Map<String, Playbook.Makeup> makeups = new HashMap<>();
    private final Map<String, Encounter> byGait = new HashMap<>();
    private final Map<String, List<Playbook.Spell>> spellsByGait = new HashMap<>();

    KnownFight(Encounter truth, String who) {
        me = truth.figure(who);
        book = truth.rules().playbook().orElseThrow();
        List<Figure> seen = inSight(truth, me);
        Set<String> seenIds = seen.stream().map(Figure::id).collect(Collectors.toSet());
        known = truth.withFigures(truth.figures().stream()
                .filter(figure -> figure.side().equals(me.side())
                        || (figure.isOut() && truth.rules().passing(truth, me, figure) != Passing.FREE)
                        || seenIds.contains(figure.id()))
                .toList());
        enemies = seen.stream().filter(me::opposes).toList();
        mine = makeup(me);
        ways = new MoveOptions(known, me);
    }

    /** Those of other sides who are up, and whom anyone of this figure's side sees; nearest first. */
    static List<Figure> inSight(Encounter truth, Figure viewer) {
        List<Figure> own = truth.figures().stream()
                .filter(figure -> figure.side().equals(viewer.side()) && !figure.isOut())
                .toList();
        Visibility visibility = new Visibility(truth);
        List<Figure> others = truth.figures().stream()
                .filter(figure -> !figure.side().equals(viewer.side()) && !figure.hidden() && !figure.isOut())
                .toList();
        return nearest(others, viewer.at(), STRANGERS)
                .filter(figure -> visibility.sees(viewer, figure)
                        || nearest(own, figure.at(), LOOKOUTS).anyMatch(lookout -> visibility.sees(lookout, figure)))
                .toList();
    }

    /** Nearest first. Each distance is packed with its figure's index, since plain numbers sort far quicker. */
    static Stream<Figure> nearest(List<Figure> figures, Cell cell, int most) {
        long[] keys = new long[figures.size()];
        Arrays.setAll(keys, i -> (long) (apart(figures.get(i).at(), cell) * 65_536) << 32 | i);
        Arrays.sort(keys);
        return Arrays.stream(keys, 0, Math.min(most, keys.length)).mapToObj(key -> figures.get((int) key));
    }

    /** In cells, roughly: another floor is a walk to the stairs away. */
    static double apart(Cell one, Cell other) {
        int across = one.x() - other.x();
        int down = one.y() - other.y();
        return Math.sqrt(across * across + down * down) + (one.floor() == other.floor() ? 0 : 4);
    }

    Playbook.Makeup makeup(Figure figure) {
        return makeups.computeIfAbsent(figure.id(), _ -> book.makeup(known, figure));
    }

    /** How far it goes without giving anything up. */
    Meters freeMove() {
        return ways.allowance().gaits().stream()
                .map(Allowance.Gait::left)
                .filter(left -> left.ticks() >= 0)
                .findFirst()
                .orElse(Meters.ZERO);
    }

    Figure on(Cell cell) {
        return cell.equals(me.at()) ? me : Flight.landedIfLevel(known.arena(), me.withAt(cell));
    }

    /** The state once a move of that length is paid for. Nobody in it has moved. */
    Encounter afterMoveOf(Meters length) {
        return length.ticks() == 0
                ? known
                : byGait.computeIfAbsent(
                        ways.allowance().gaitFor(length).orElseThrow().id(), _ -> {
                            Play play = new Play(known);
                            known.rules()
                                    .moved(
                                            play,
                                            me,
                                            new Route(List.of(
                                                    new Route.Stop(me.at(), Meters.ZERO, List.of()),
                                                    new Route.Stop(me.at(), length, List.of()))));
                            return play.encounter();
                        });
    }

    /** What taking so much of a figure's life is worth: that share of the damage that it would go on dealing. */
    double worth(Figure figure, double damage) {
        Playbook.Makeup makeup = makeup(figure);
        double share = Math.min(1, damage / makeup.life());
        // A wound that does not put it out stops nothing yet.
        return makeup.danger() * (share < 1 ? 0.85 * share : 1);
    }

    /** The attacks that the way there would offer. */
    List<Provoked> provoked(Cell to) {
        return ways.isThreatened() ? known.rules().provoked(known, me, ways.follow(to)) : List.of();
    }

    /** What the figure stands to lose there before its next turn, as its temper counts it. */
    double risk(Figure there) {
        double damage = 0;
        Visibility visibility = new Visibility(known);
        for (Figure enemy : enemies.subList(0, Math.min(FEARED, enemies.size()))) {
            Playbook.Makeup theirs = makeup(enemy);
            Position position = known.position(enemy, there);
            double standing = theirs.range().ticks() > 0 || position.cellsApart() <= theirs.reach()
                    ? book.threat(known, enemy, there)
                    : 0;
            double walks = position.range().value() / Math.max(1, theirs.walk().value());
            double charging = theirs.blow()
                    * Math.clamp(1 - walks / 2.5, 0, 0.75)
                    * (position.lowGround() ? 0.7 : 1)
                    * (visibility.hasLightToSee(enemy, there) ? 1 : 0.4);
            damage += Math.max(standing, charging);
        }
        double swings = provoked(there.at()).stream()
                .mapToDouble(swing -> book.threat(known, swing.attacker(), me))
                .sum();
        double caution = switch (mine.temper()) {
            case BRUTE -> 0.1;
            case GUARD -> 0.2;
            case SKIRMISHER -> 0.4;
            case SHOOTER -> 0.6;
        };
        // It levels off, but never quite: even the doomed prefer the safer place.
        return caution * mine.danger() * damage / (damage + mine.life()) + worth(me, swings);
    }

    List<Playbook.Spell> spellsAfter(Meters length) {
        return spellsByGait.computeIfAbsent(
                ways.allowance().gaitFor(length).orElseThrow().id(), _ -> book.spells(afterMoveOf(length), me));
    }
}

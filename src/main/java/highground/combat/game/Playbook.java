package highground.combat.game;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Offer;
import highground.geometry.Meters;
import java.util.List;
import java.util.Optional;

/** What a game tells whoever plans a turn. A figure that is asked about may stand elsewhere than it really does. */
public interface Playbook {
    enum Temper {
        /** Hits as hard as it can, whatever comes back. */
        BRUTE,
        /** Strikes where little can strike back. */
        SKIRMISHER,
        /** Keeps its distance. */
        SHOOTER,
        /** Stays at its post, and strikes whoever comes within a walk. */
        GUARD
    }

    /**
     * A figure in round numbers.
     *
     * @param life the damage that would put it out
     * @param danger the damage that it deals in a usual turn
     * @param blow the same in melee alone
     * @param reach of its melee, in cells
     * @param range of its shots; zero if it has none
     */
    record Makeup(
            Temper temper, int life, int fullLife, double danger, double blow, int reach, Meters range, Meters walk) {}

    /**
     * One way to spend the rest of a turn on one target.
     *
     * @param first what must be declared before the attacks
     * @param chances of each attack in turn
     * @param damage of a usual hit, with that of any fall
     */
    record Volley(List<Action> first, Action attack, String with, List<Double> chances, int damage, Upshot upshot) {}

    /** What a hit does besides damage. */
    enum Upshot {
        NONE,
        THROWN_DOWN,
        GONE
    }

    /**
     * A power or an item that could be used now, and is yet to be aimed.
     *
     * @param reach how far away it can touch someone
     * @param spreads whether it covers an area
     */
    record Spell(Action action, String name, Meters reach, boolean harms, boolean spreads) {}

    /**
     * What a spell would do to one figure.
     *
     * @param damage below zero where it heals
     * @param modifier of the condition that it gives
     */
    record Touch(Figure figure, double chance, int damage, int modifier) {}

    Makeup makeup(Encounter encounter, Figure figure);

    /** What a figure should see to before it fights on, such as standing up. */
    Optional<Offer> recovery(Encounter encounter, Figure figure);

    /** For whoever has the turn. None if the target cannot be attacked from there. */
    List<Volley> volleys(Encounter encounter, Figure attacker, Figure target);

    /** The damage to be expected from one attack, made from where the attacker stands. */
    double threat(Encounter encounter, Figure attacker, Figure target);

    List<Spell> spells(Encounter encounter, Figure caster);

    /** None if it cannot be aimed there. */
    List<Touch> touches(Encounter encounter, Figure caster, Action aimed);

    /** How whoever has the turn could spend it on defense, if they still can. */
    Optional<Action> defense(Encounter encounter, Figure figure);

    /** What the figure has that no plan makes use of, each in a word or two. */
    default List<String> ignored(Figure figure) {
        return List.of();
    }

    /** The end of the turn, or what must be done before it. */
    default Action closing(Encounter encounter, Figure figure) {
        return Action.of(Action.END_TURN, figure.id());
    }
}

package highground.tactics;

import highground.combat.figure.Figure;
import highground.forms.Action;
import java.util.List;

/**
 * An attack or a spell, and where it is made from.
 *
 * @param touched everyone on whose place it depends
 * @param deed "Fireball on 3"; empty for a plain attack
 * @param odds of each roll
 * @param gain what it is worth, before the risk of standing there
 */
record AttackOption(
        CandidateCells.Stand stand,
        List<Action> actions,
        Plan.Blow blow,
        List<Figure> touched,
        String deed,
        List<Double> odds,
        double gain) {}

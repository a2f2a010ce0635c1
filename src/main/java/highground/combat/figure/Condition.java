package highground.combat.figure;

import highground.dice.Reason;

/**
 * A condition that the GM named and pinned on a figure.
 *
 * @param rounds how many more of the figure's turns it lasts, or 0 for until it is cleared
 * @param modifier added to the figure's rolls, in a game that has any
 */
public record Condition(String name, int rounds, int modifier) implements Reason {
    @Override
    public String label() {
        return name;
    }
}

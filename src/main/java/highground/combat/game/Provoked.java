package highground.combat.game;

import highground.combat.figure.Figure;
import java.util.OptionalDouble;

/**
 * An attack that a move would offer (F8).
 *
 * @param step the number of stops of the route that lie before it
 * @param chance absent where the attacker's sheet is not known
 */
public record Provoked(Figure attacker, int step, OptionalDouble chance) {}

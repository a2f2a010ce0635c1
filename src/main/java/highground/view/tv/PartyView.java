package highground.view.tv;

import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.List;

/**
 * How the heroes stand, for the TV.
 *
 * @param place the encounter's name
 */
public record PartyView(String place, List<Hero> heroes) {
    /**
     * One of them.
     *
     * @param life how full the bar is, 0 to 1
     * @param health without the game's word for it: "12/26", "−4/26"
     * @param reserves "Essence 14"
     */
    public record Hero(
            String name,
            Portrait portrait,
            double life,
            String health,
            List<String> reserves,
            List<Token.Badge> badges,
            boolean acting) {}
}

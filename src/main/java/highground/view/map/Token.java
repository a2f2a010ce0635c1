package highground.view.map;

import highground.geometry.Block;
import highground.geometry.Facing;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A figure on the map.
 *
 * @param life how full its bar is, 0 to 1
 * @param bystander whether a fight is on and it has no part in it
 * @param hidden whether the players do not know of it; never true in their view
 * @param acted whether it is one of the GM's, and has had its turn this round
 * @param points whether its facing counts in the game, and so is shown
 */
@RecordBuilder
public record Token(
        String id,
        String name,
        Portrait portrait,
        Block cells,
        Facing facing,
        Pose pose,
        double life,
        List<Badge> badges,
        boolean acting,
        boolean bystander,
        boolean hidden,
        TokenLevel perch,
        boolean acted,
        boolean torch,
        boolean points)
        implements TokenBuilder.With {

    public enum Pose {
        UP,
        DOWN,
        /** Unconscious, or down a pit. */
        OUT,
        DEAD;

        public boolean isOut() {
            return this == OUT || this == DEAD;
        }
    }

    public record Badge(String text, boolean good) {
        private static final Pattern AMOUNT = Pattern.compile("[+−]\\d{1,2}\\b");

        /** As much of it as a token's rim has room for: "−4", or its first letter. */
        public String mark() {
            return AMOUNT.matcher(text)
                    .results()
                    .map(MatchResult::group)
                    .findFirst()
                    .orElseGet(() -> text.strip().split("\\b{g}", 2)[0].toUpperCase(Locale.ROOT));
        }
    }
}

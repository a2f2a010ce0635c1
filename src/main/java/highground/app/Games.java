package highground.app;

import highground.combat.game.Rulesets;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.rules.fifth.Fifth;
import highground.rules.open.OpenTable;
import java.util.List;

/** The games that Highground plays. */
public final class Games {
    private Games() {}

    public static Rulesets all() {
        return new Rulesets(List.of(new Cinematic(), new Countdown(), new Fifth(), new OpenTable()));
    }
}

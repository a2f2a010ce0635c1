package highground.combat.figure;

import highground.board.LightRadius;
import highground.geometry.Meters;

/**
 * What the board needs to know of a figure, in either game.
 *
 * @param darkSight within which it sees as by day
 * @param lamp what it carries or could light
 */
public record Traits(boolean flies, Meters darkSight, LightRadius lamp, boolean lampIsLit) {
    public static final Traits USUAL = new Traits(false, Meters.ZERO, LightRadius.TORCH, false);

    public Traits withFlight(boolean next) {
        return new Traits(next, darkSight, lamp, lampIsLit);
    }

    public Traits withDarkSight(Meters next) {
        return new Traits(flies, next, lamp, lampIsLit);
    }

    public Traits withLampLit(boolean next) {
        return new Traits(flies, darkSight, lamp, next);
    }
}

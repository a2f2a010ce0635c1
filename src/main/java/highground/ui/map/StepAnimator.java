package highground.ui.map;

import highground.geometry.Point;
import highground.ui.map.layers.FlashLayer;
import highground.ui.map.layers.TokenLayer;
import highground.view.LogLine;
import highground.view.map.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Acts out one step on the map: walks, shots, blasts, blows and falls, one after the other. */
final class StepAnimator {
    private static final double BETWEEN_BLOWS = 250;

    private final TokenLayer tokens;
    private final FlashLayer flashes;
    private final Map<String, Integer> flashed = new HashMap<>();
    private double delay;
    private boolean blasted;

    StepAnimator(TokenLayer tokens, FlashLayer flashes) {
        this.tokens = tokens;
        this.flashes = flashes;
    }

    void play(List<LogLine> lines) {
        for (LogLine line : lines) {
            Optional<Point> from = line.about().stream()
                    .findFirst()
                    .flatMap(tokens::token)
                    .map(token -> token.cells().center());
            line.area().ifPresent(area -> {
                delay += from.map(caster -> flashes.shoot(caster, area.axis().from(), delay))
                        .orElse(0.0);
                flashes.bloom(area, lines.stream().noneMatch(other -> other.tone() == LogLine.Tone.HEAL), delay);
                blasted = true;
            });
            if (!line.about().isEmpty()) {
                delay = Math.max(delay, tokens.glide(line.about().getFirst(), line.route()));
                tokens.token(line.about().getLast()).ifPresent(target -> land(line, from, target));
            }
        }
    }

    private void land(LogLine line, Optional<Point> from, Token target) {
        if (!line.isBlow() && line.tone() != LogLine.Tone.FALL && line.flash().isEmpty()) {
            return;
        }
        if (blasted && line.tone() == LogLine.Tone.HIT && line.harm() == 0) {
            // With no number to show, the fire round them says it.
            return;
        }
        int row = flashed.merge(target.id(), 1, Integer::sum) - 1;
        double start = delay + BETWEEN_BLOWS * row;
        double flight = from.filter(_ -> line.isBlow() && !blasted)
                .map(attacker -> flashes.shoot(attacker, target.cells().center(), start))
                .orElse(0.0);
        flashes.flash(line, target, row, start + flight);
        if (line.tone() == LogLine.Tone.FALL) {
            tokens.animateFall(target.id(), start);
        }
    }
}

package highground.storage;

import highground.board.Glow;
import highground.forms.Refusal;
import highground.geometry.Meters;
import java.util.Optional;

/** How far a lamp shines. A radius that is left out is to the other as a torch's is. */
record GlowFormat(Optional<Double> bright, Optional<Double> dim) {
    static GlowFormat of(Glow glow) {
        return new GlowFormat(
                Optional.of(glow.bright().value()), Optional.of(glow.dim().value()));
    }

    Glow glow() {
        Optional<Meters> far = dim.map(meters -> radius("dim", meters));
        Meters near = radius(
                "bright",
                bright.or(() -> dim.map(meters -> meters / 2))
                        .orElse(Glow.TORCH.bright().value()));
        return new Glow(near, far.orElse(Meters.of(Math.min(Glow.FARTHEST.value(), 2 * near.value()))));
    }

    static Meters radius(String key, double meters) {
        Refusal.unless(
                meters >= 0 && meters <= Glow.FARTHEST.value(),
                "“" + key + "” must be from 0 to " + Glow.FARTHEST + ".");
        return Meters.of(meters);
    }
}

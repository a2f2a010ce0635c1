package highground.storage.format;

import highground.board.LightRadius;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.geometry.Unit;
import java.util.Optional;

/** How far a lamp shines. A radius that is left out is to the other as a torch's is. */
record GlowFormat(Optional<Double> bright, Optional<Double> dim) {
    static GlowFormat of(LightRadius radius) {
        return new GlowFormat(
                Optional.of(radius.bright().value()), Optional.of(radius.dim().value()));
    }

    LightRadius glow() {
        Optional<Meters> far = dim.map(meters -> radius("dim", meters));
        Meters near = radius(
                "bright",
                bright.or(() -> dim.map(meters -> meters / 2))
                        .orElse(LightRadius.TORCH.bright().value()));
        return new LightRadius(near, far.orElse(Meters.of(Math.min(LightRadius.FARTHEST.value(), 2 * near.value()))));
    }

    static Meters radius(String key, double meters) {
        Refusal.unless(
                meters >= 0 && meters <= LightRadius.FARTHEST.value(),
                "“" + key + "” must be from 0 to " + Unit.METERS.show(LightRadius.FARTHEST) + ".");
        return Meters.of(meters);
    }
}

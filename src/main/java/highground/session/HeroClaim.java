package highground.session;

import highground.combat.figure.Figure;
import highground.forms.Values;

/**
 * A hero whom a player plays, known well enough to be found again on the next map.
 *
 * @param hero their id in the campaign; empty until they have one
 * @param figure the id that their figure had
 */
public record HeroClaim(String hero, String figure, String name) {
    static HeroClaim of(Figure figure) {
        return new HeroClaim(figure.membership().hero(), figure.id(), figure.name());
    }

    boolean isLike(HeroClaim other) {
        return (hero.isEmpty() || other.hero.isEmpty())
                ? (name.equals(other.name) || figure.equals(other.figure))
                : hero.equals(other.hero);
    }

    Values values() {
        return Values.of("hero", hero).with("figure", figure).with("name", name);
    }

    static HeroClaim of(Values values) {
        return new HeroClaim(values.text("hero", ""), values.text("figure", ""), values.text("name", ""));
    }
}

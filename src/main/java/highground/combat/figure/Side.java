package highground.combat.figure;

import highground.forms.Phrases;

/** Whom a figure fights for. Figures of different sides are enemies, unless either is neutral (B7). */
public record Side(String name) {
    public static final Side PARTY = new Side("party");
    public static final Side FOES = new Side("foes");
    public static final Side NEUTRAL = new Side("neutral");

    public boolean opposes(Side other) {
        return !equals(other) && !equals(NEUTRAL) && !other.equals(NEUTRAL);
    }

    public String label() {
        return Phrases.capitalized(name);
    }
}

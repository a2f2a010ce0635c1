package highground.rules.cinematic;

/** The rough bands of life that anyone can see. The last three follow the wound penalties (C32). */
public enum Health {
    UNHURT("Unhurt", 1),
    SCRATCHED("Scratched", 0.75),
    HURT("Hurt", 0.5),
    WOUNDED("Wounded", 0.3),
    BADLY_WOUNDED("Badly wounded", 0.12),
    OUT("Out of the fight", 0);

    public final String words;
    final double bar;

    Health(String words, double bar) {
        this.words = words;
        this.bar = bar;
    }
}

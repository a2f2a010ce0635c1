package highground.combat;

/** What the board needs to know of a figure's nature, in either game. */
public record Traits(boolean flies) {
    public static final Traits USUAL = new Traits(false);
}

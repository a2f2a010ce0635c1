package highground.view.tv;

/**
 * What the TV shows while the map is hidden.
 *
 * @param picture its name in the picture store, or empty for the title alone
 */
public record Curtain(String title, String picture) {
    public static final Curtain PLAIN = new Curtain("Highground", "");
}

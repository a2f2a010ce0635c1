package highground.view.tv;

/**
 * A picture or a text to show to the players.
 *
 * @param title heads a text; of a picture it is only the GM's label, since it is often a file's name
 * @param picture its name in the picture store, or empty for a text
 */
public record Handout(String title, String text, String picture) {
    public static final int LONGEST_TEXT = 3000;

    public boolean isPicture() {
        return !picture.isEmpty();
    }

    /** What the GM knows it by. */
    public String label() {
        return title.isEmpty() ? text.lines().findFirst().orElse("Picture") : title;
    }
}

package highground.view.map;

/**
 * The round picture that stands for a figure, on the map and beside its name.
 *
 * @param initials "An", "G3"
 * @param number the number of a copy, shown with its art; or empty
 * @param art empty for the initials, an icon's Ikonli name, or the name of a picture in the store
 */
public record Portrait(String initials, String number, String art, Team team) {
    /** Each has a ring of its own color and shape. */
    public enum Team {
        PARTY,
        FOES,
        NEUTRAL,
        OTHERS
    }
}

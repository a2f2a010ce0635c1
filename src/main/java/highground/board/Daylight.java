package highground.board;

/** The mood in which a map is drawn. No rule depends on it. */
public enum Daylight {
    DAY,
    DUSK,
    NIGHT
}

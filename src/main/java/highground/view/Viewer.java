package highground.view;

/** Whose eyes a screen is for. */
public enum Viewer {
    GM,
    PLAYERS
}

package highground.ui.tablet.play;

/** The gestures that a first launch teaches. */
public enum Lesson {
    DRAG,
    TAP,
    HOLD
}

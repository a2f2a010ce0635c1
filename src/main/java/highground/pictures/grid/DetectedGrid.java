package highground.pictures.grid;

/**
 * The square grid that is drawn in a picture, in the picture's pixels.
 *
 * @param left where the middle of an upright line lies, as does the top for a level one
 * @param allOver whether it shows in nearly all of the picture, which floor tiles seldom do
 */
public record DetectedGrid(double across, double down, double left, double top, boolean allOver) {}

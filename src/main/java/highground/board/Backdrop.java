package highground.board;

import highground.geometry.Point;

/**
 * The picture under the grid.
 *
 * @param picture its name in the picture store
 * @param corner where its top left corner lies on the map
 * @param columns how many cells it is stretched across, which need not be a whole number
 * @param wallLines whether the players see lines for the walls, as they need to where the art has none
 */
public record Backdrop(
        String picture, int pixelWidth, int pixelHeight, Point corner, double columns, double rows, boolean wallLines) {
    public Backdrop(String picture, int pixelWidth, int pixelHeight, Point corner, double columns, double rows) {
        this(picture, pixelWidth, pixelHeight, corner, columns, rows, false);
    }

    public Backdrop withPicture(String next) {
        return new Backdrop(next, pixelWidth, pixelHeight, corner, columns, rows, wallLines);
    }

    public Backdrop withWallLines(boolean next) {
        return new Backdrop(picture, pixelWidth, pixelHeight, corner, columns, rows, next);
    }
}

package highground.board;

import highground.geometry.Point;

/**
 * The picture under the grid.
 *
 * @param picture its name in the picture store
 * @param corner where its top left corner lies on the map
 * @param columns how many cells it is stretched across, which need not be a whole number
 */
public record Backdrop(String picture, int pixelWidth, int pixelHeight, Point corner, double columns, double rows) {}

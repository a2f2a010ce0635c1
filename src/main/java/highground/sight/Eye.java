package highground.sight;

import highground.geometry.Cell;
import highground.geometry.Meters;

/**
 * A place to look from.
 *
 * @param height above the map's zero
 */
public record Eye(Cell at, Meters height) {}

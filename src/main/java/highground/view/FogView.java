package highground.view;

import highground.geometry.CellSet;

/**
 * The fog over a map. The players get black outside what is explored; the GM only a tint.
 *
 * @param inSight the explored cells that are seen now; the others are dimmed
 */
public record FogView(CellSet explored, CellSet inSight) {}

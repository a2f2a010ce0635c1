package highground.view.panels;

import highground.geometry.Point;
import java.util.List;

/** The small choices that belong to a door or a landmark. */
public record MapMenuView(Point at, String title, String note, List<String> choices) {}

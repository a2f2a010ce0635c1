package highground.web;

import java.util.List;
import highground.view.LogLine;
import highground.geometry.Point;

/** What a device is told once, beside its page. */
sealed interface News {
/** To be acted out. */
record Happened(List<LogLine> lines) implements News {}

record Pinged(Point at) implements News {}

record Told(String sentence) implements News {}
}

package highground.web;

import highground.geometry.Point;
import highground.view.LogLine;
import highground.view.tv.Blows;
import java.util.List;

/** What a device is told once, beside its page. */
sealed interface News {
    /** To be acted out. */
    record Happened(List<LogLine> lines) implements News {}

    /** For a TV. */
    record Struck(Blows blows) implements News {}

    record Pinged(Point at) implements News {}

    record Told(String sentence) implements News {}
}

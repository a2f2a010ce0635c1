package highground.view;

import java.util.List;

/** A figure's sheet, to be read. */
public record SheetView(List<Part> parts) {
    /** Its title may be empty. */
    public record Part(String title, List<Line> lines) {}

    public record Line(String label, String value) {}
}

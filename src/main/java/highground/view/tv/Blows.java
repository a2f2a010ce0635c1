package highground.view.tv;

import highground.view.LogLine;
import java.util.List;

/**
 * The hits and misses of one step that the TV shows large, one after the other.
 *
 * @param between the milliseconds from one to the next
 * @param stay the milliseconds until all are gone
 */
public record Blows(List<LogLine> lines, int between, int stay) {
    /** None for a blast: the numbers over those in it say more than a list could. */
    public static Blows of(List<LogLine> happened) {
        List<LogLine> lines = happened.stream().anyMatch(line -> line.area().isPresent())
                ? List.of()
                : happened.stream()
                        .filter(line -> line.isBlow() && !line.about().isEmpty())
                        .limit(12)
                        .toList();
        return new Blows(lines, 250, 1900 + 500 * lines.size());
    }
}

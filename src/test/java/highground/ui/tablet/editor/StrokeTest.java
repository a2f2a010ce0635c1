package highground.ui.tablet.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.geometry.Block;
import highground.geometry.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class StrokeTest {
    private static Stroke stroke(double x1, double y1, double x2, double y2) {
        return new Stroke(List.of(new Point(x1, y1), new Point(x2, y2)), 40);
    }

    @Test
    void aBoxIsTheSameAimedAtGridCornersOrAtCellsFromEitherEnd() {
        Block room = new Block(2, 2, 4, 3);
        assertEquals(room, stroke(1.9, 2.1, 6.1, 5.05).box());
        assertEquals(room, stroke(6.1, 5.05, 1.9, 2.1).box());
        assertEquals(room, stroke(2.5, 4.5, 5.5, 2.5).box());
    }

    @Test
    void aTrembleAcrossAGridLineIsATapOnTheFirstCell() {
        assertEquals(new Block(2, 2, 1, 1), stroke(2.9, 2.5, 3.1, 2.6).box());
    }
}

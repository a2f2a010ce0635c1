package highground.ui.map.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MousePollerTest {
    private Point2D pointer = new Point2D(10, 10);
    private final MousePoller watch = new MousePoller(() -> pointer);

    @BeforeEach
    void press() {
        watch.pressed();
    }

    @Test
    void aMoveThatNoEventToldOfIsFoundOnce() {
        watch.dragged(new Point2D(50, 10), 0);
        pointer = new Point2D(90, 10);

        assertEquals(Optional.empty(), watch.lostMove(16));
        assertEquals(Optional.of(pointer), watch.lostMove(200));
        assertEquals(Optional.empty(), watch.lostMove(400));
    }

    @Test
    void aTapNeverBecomesADrag() {
        pointer = new Point2D(90, 10);

        assertEquals(Optional.empty(), watch.lostMove(200));
    }

    @Test
    void aPointerThatLiesStillIsNotTheOneThatDrags() {
        watch.dragged(new Point2D(50, 10), 0);

        assertEquals(Optional.empty(), watch.lostMove(200));
    }
}
